WORDS = {
    "column-who": ["Who", "Kdo", "Kdo"],
    "column-attempts": ["Attempts", "Poskusi", "Pokusy"],
    "unit-attempts": ["{0} attempts", "Poskusi: {0}", "Pokusy: {0}"],
}
