from games.lab.tally import bump_twice


def start() -> str:
    return f"</script><!-- `${bump_twice()}`"
