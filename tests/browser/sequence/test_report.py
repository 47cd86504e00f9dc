"""What leaves a client's page: the print and the two files."""

import pytest

from support.play import narrow


@pytest.fixture
def clinic(page):
    """Ana, who is chosen, has twelve runs of three kinds, and Bor has one."""
    page.open("sequence")
    for name in ["Ana", "Bor"]:
        page.store(f"parlour.people.[{name}]", {"format": 1, "name": name})
    page.store("parlour.person", {"format": 1, "name": "Ana"})
    for number in range(13):
        texts = {"mode": ["digits", "digits-back", "blocks"][number % 3], "speed": "standard"}
        texts["trials"] = f"12/12/{number}000/0 345/354/{number}000/1"
        result = {"format": 2, "id": str(number), "time": 10**12 + number * 10**8, "texts": texts}
        result["counts"] = {"score": 1, "longest": 6, "span": 500 + number}
        result["person"] = "Ana" if number < 12 else "Bor"
        page.store(f"parlour.sequence.result.{number}", result)
    page.reload()
    page.wait(lambda: len(page.all("#runs > li")) == 12)
    return page


@pytest.mark.parametrize(
    ("button", "subject", "rows"), [("#download", "sequence", 12), ("#trials", "trials", 24)]
)
def test_a_file_holds_one_client_and_names_them(clinic, button, subject, rows):
    name, text = clinic.download(button)
    assert name == f"parlour-{subject}-Ana.csv"
    assert text.count("Ana") == rows == len(text.splitlines()) - 1


@narrow
@pytest.mark.needs("DevTools protocol")
def test_the_print_has_every_trial_of_the_chosen_runs_and_nobody_else(clinic):
    def printed():
        clinic.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        text, charts = clinic.of("body", "e.innerText"), clinic.boxes("#charts svg")
        clinic.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
        assert "Ana" in text and "Bor" not in text and "no published norms" in text
        assert all(chart.size[0] > 300 for chart in charts)
        return text.count("answer [1 2]"), text.count("answer [3 5 4]"), len(charts)

    clinic.resize(720, 900)
    assert printed() == (12, 12, 4)
    clinic.click("#print-all")
    assert clinic.of("#print-runs", "e.disabled")
    clinic.click('#runs > :nth-child(2) [type="checkbox"]')
    assert printed() == (1, 1, 1) and clinic.texts("#charts .values text") == ["5.10"]
