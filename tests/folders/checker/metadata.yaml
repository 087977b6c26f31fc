isSpecialJudge: true
