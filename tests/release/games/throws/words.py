WORDS = {
    "throw": ["Throw", "Vrzi", "Hoď"],
    "new-game": ["New game", "Nova igra", "Nová hra"],
    "column-sides": ["Sides", "Ploskve", "Stěny"],
    "column-total": ["Total", "Vsota", "Součet"],
    "unit-total": ["total {0}", "vsota {0}", "součet {0}"],
}
