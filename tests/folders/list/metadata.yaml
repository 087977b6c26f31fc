title: 뒤집힌 쌍
timeLimitMs: 1000
memoryLimitMb: 128
