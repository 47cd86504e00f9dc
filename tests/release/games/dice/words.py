WORDS = {"throw": ["Throw", "Vrzi", "Hoď"]}
