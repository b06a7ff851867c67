from rules import histoire_veritable as hv

JOURNALIST = {"INT": 4, "VOL": 4, "PER": 3, "FOR": 2, "RAP": 4, "END": 3}
HOBBIES = {"weapons": 2, "law": 1, "politics": 1, "athletics": 1}


def journalist():
    return hv.create(JOURNALIST, "journalist", HOBBIES, beauty=3)


def brute(**options):
    """6 PV."""
    return hv.quick_sheet(characteristics={"END": 6, "VOL": 6}, **options)
