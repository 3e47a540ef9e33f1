"""What the reader suggests as the header, sheet and features, and how to overrule it."""

import io
import random
import re

import pytest
from openpyxl import Workbook

from perceptron import datasets


def opened(text, **options):
    return datasets.open_table(io.BytesIO(text.encode()), **options)


def table_of(**columns):
    rows = [columns, *zip(*columns.values(), strict=True)]
    return opened("\n".join(",".join(map(str, row)) for row in rows))


def notes(X):
    return " ".join(X.attrs["notes"])


def sizes(rows, seed=0):
    rng = random.Random(seed)
    return [round(rng.gauss(20, 4), 1) for _ in range(rows)]


KINDS = ["oak"] * 50 + ["ash"] * 50
COUNTERS = {
    "from 1": range(1, 101),
    "from 7001": range(7001, 7101),
    "downwards": range(100, 0, -1),
    "in tens": range(10, 1010, 10),
    "with rows deleted": sorted(random.Random(0).sample(range(300), 100)),
    "shuffled in each class": random.Random(0).sample(range(50), 50)
    + random.Random(1).sample(range(50, 100), 50),
    "with a gap and a repeat": [*range(60), "", 59, *range(62, 100)],
    "four rows to a plant": [i // 4 for i in range(100)],
    "dates as numbers": [43833 + i // 9 for i in range(100)],
    "saved as floats": [float(i) for i in range(100)],
}


@pytest.mark.parametrize("way", COUNTERS)
def test_an_id_is_left_out_if_it_counts_the_rows_and_is_otherwise_a_suspect(way):
    table = table_of(plant=COUNTERS[way], size=sizes(100), kind=KINDS)
    X, _ = datasets.choose(table, "kind")
    if way in ("from 1", "from 7001", "saved as floats"):
        assert list(X) == datasets.number_columns(table) == ["size"]
        assert notes(X) == "Left out 'plant', as a count of the rows."
        X, _ = datasets.choose(table, "kind", ["plant"])
    assert "'plant' alone gives the class" in notes(X) and "'size'" not in notes(X)


def test_whole_measurements_are_not_taken_for_counters():
    rng = random.Random(0)
    columns = {
        "sorted ages": sorted(rng.randint(18, 70) for _ in range(100)),
        "mass": rng.sample(range(3000, 6000), 100),
        "month": [1 + i % 12 for i in range(100)],
        "heat index": [rng.randint(20, 45) for _ in range(100)],
        "humid": [rng.randint(20, 99) for _ in range(100)],
    }
    assert datasets.number_columns(table_of(**columns, kind=KINDS)) == list(columns)


@pytest.mark.parametrize(
    ("text", "X", "y"),
    [
        ("1,2,a\n3,4,b\n5,1,a\n", [[1, 2], [3, 4], [5, 1]], ["a", "b", "a"]),
        ("1,2,a\n3,4,b\n", [[1, 2], [3, 4]], ["a", "b"]),
        ("2,7,0\n3,1,1\n2,7,0\n", [[2, 7], [3, 1], [2, 7]], [0, 1, 0]),
        ("2 7 -1\n3 1 +1\n", [[2, 7], [3, 1]], [-1, 1]),
        ("Trees\n\n2,7,0,\n3,1,1,\n", [[2, 7], [3, 1]], [0, 1]),
        ("y,n,a\nn,n,b\ny,y,a\n", [[1, 0], [0, 0], [1, 1]], ["a", "b", "a"]),
        ("Ann,7,0\nBo,1,1\nCy,2,0\n", [[7], [1], [2]], [0, 1, 0]),
    ],
)
def test_a_file_with_no_header_keeps_every_row(text, X, y):
    table = opened(text)
    assert list(table) == ["column 1", "column 2", "column 3"]
    features, labels = datasets.choose(table, "column 3")
    assert (features.to_numpy().tolist(), labels.tolist()) == (X, y)


def test_a_number_does_not_name_a_column_by_its_first_value():
    with pytest.raises(ValueError, match="no column '2'. Choose from 'column 1', 'column 2'"):
        datasets.choose(opened("2,7,0\n3,1,1\n"), 2)


def test_years_are_names_and_a_later_row_of_words_is_not():
    rows = [f"s{i},{50 + i % 7},{60 - i % 5},{'yes' if i % 2 else 'no'}" for i in range(20)]
    table = opened("\n".join(["name,2023,2024,label", *rows, "s20,absent,absent,no", *rows]))
    assert (list(table), len(table)) == (["name", "2023", "2024", "label"], 41)
    with pytest.raises(ValueError, match="Row 22, column '2023' has 'absent'"):
        datasets.choose(table, "label")


def test_the_names_that_pandas_gives_to_an_array_are_a_header():
    assert list(opened("0,1,2\n1.5,2,0\n2.5,3,1\n")) == ["0", "1", "2"]


def test_a_name_that_starts_like_a_comment_stays_whole():
    assert list(opened("# of rooms,kind\n2,a\n5,b\n")) == ["# of rooms", "kind"]


def test_a_header_may_use_the_name_of_a_class():
    assert list(opened("words,spam\n12,spam\n30,ham\n")) == ["words", "spam"]


def test_the_header_can_be_chosen(tmp_path):
    (path := tmp_path / "years.csv").write_text("Harvest\n2023,2024,2025\n5,6,0\n7,8,1\n")
    X, y = datasets.read_table(path, 2025, header=2)
    assert (X.to_dict("list"), y.tolist()) == ({"2023": [5, 7], "2024": [6, 8]}, [0, 1])
    assert list(datasets.open_table(path, header=True)) == ["2023", "2024", "2025"]
    assert opened("0,1,2\n3,4,5\n", header=None).index.tolist() == [1, 2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"header": 0}, "counting from 1"),
        ({"header": "first"}, "counting from 1"),
        ({"header": 9}, "header is 9, but"),
        ({"sheet": "data"}, "not a workbook, so it has no sheet 'data'"),
        ({"decimal": ";"}, 'decimal must be "." or ","'),
        ({"decimal": ","}, "has '1.5', but the decimal mark was given as ','"),
    ],
)
def test_a_bad_option_is_named(tmp_path, options, message):
    (path := tmp_path / "trees.csv").write_text("x,kind\n1.5,a\n2,b\n")
    with pytest.raises(ValueError, match=message):
        datasets.read_table(path, "kind", **options)


@pytest.mark.parametrize(("decimal", "value"), [(",", 1343), (".", 1.343)])
def test_the_decimal_mark_can_be_chosen(tmp_path, decimal, value):
    (path := tmp_path / "trees.csv").write_text("x;kind\n912;a\n1.343;b\n")
    assert datasets.read_table(path, "kind", decimal=decimal)[0]["x"].tolist() == [912, value]


def test_the_active_sheet_is_read_unless_another_is_named(tmp_path):
    book, path = Workbook(), tmp_path / "trees.xlsx"
    book.active.title = "Cover"
    book.active.append(["Year", 2024])
    for title, first in [("Summary", 50), ("Data", 3)]:
        sheet = book.create_sheet(title)
        for row in [["x", "kind"], [first, "oak"], [7, "ash"]]:
            sheet.append(row)
    book.active = book["Data"]
    book.save(path)

    X, _ = datasets.read_table(path, "kind")
    assert X["x"].tolist() == [3, 7]
    assert notes(X) == "Read the sheet 'Data' and left out 'Cover', 'Summary'."
    assert datasets.read_table(path, "kind", sheet="summary")[0]["x"].tolist() == [50, 7]
    with pytest.raises(ValueError, match="no sheet 'Trees'. Choose from 'Cover', 'Summary'"):
        datasets.read_table(path, "kind", sheet="Trees")


@pytest.mark.parametrize(
    ("last_row", "kept"),
    [
        ("Max,4,1", True),
        ("Range,4,1", True),
        ("SD,4,1", True),
        ("Mean,5.5,0.5\nSD,3.5,0.5", False),
        ("Min,2,0\nMax,9,1", False),
        ("Mean,5.5,0.5", False),
        ("Total:,11,1", False),
    ],
)
def test_a_closing_summary_goes_but_a_person_called_max_stays(last_row, kept):
    assert (4 in opened(f"name,x,kind\nAnn,2,0\nBo,9,1\n{last_row}\n").index) == kept


def test_a_pupil_with_no_marks_is_no_second_header():
    assert len(opened("name,x,kind\nAnn,2,a\nBo,NA,b\nCy,3,b\n")) == 2


def test_a_class_called_average_is_no_summary():
    assert len(opened("x,grade\n1,average\n2,good\n3,average\n")) == 3


@pytest.mark.parametrize(
    "codes",
    [
        ["A/5 21171", "PC 17599", 113803, 373450, "STON/O2. 31", 330877],
        [12, "12a", 14, "14b", 15, "9c"],
    ],
)
def test_a_column_of_codes_is_left_out(codes):
    table = table_of(ticket=codes, size=sizes(len(codes)), kind=["a", "b"] * (len(codes) // 2))
    X, _ = datasets.choose(table, "kind")
    assert list(X) == ["size"]
    assert "'ticket', as not numeric" in notes(X)


def test_a_feature_that_is_seldom_filled_in_costs_no_rows():
    table = table_of(age=[3, 8, 2, 9, 4] + [""] * 115, size=sizes(120), kind=["a", "b"] * 60)
    X, _ = datasets.choose(table, "kind")
    assert X.shape == (120, 1)
    assert "'age', as mostly empty" in notes(X)


def test_merged_label_cells_are_named():
    table = table_of(kind=["oak", *[""] * 49, "ash", *[""] * 49], size=sizes(100), age=sizes(100))
    with pytest.raises(ValueError, match="label in only 2 of 100 rows. If its cells are merged"):
        datasets.choose(table, "kind")


def test_rows_that_still_await_their_labels_are_only_left_out():
    X, _ = datasets.choose(table_of(size=sizes(100), kind=["a", "b"] * 10 + [""] * 80), "kind")
    assert len(X) == 20 and "Left out 80 rows" in notes(X)


def test_a_price_is_no_label():
    with pytest.raises(ValueError, match="'price' has .* in 100 rows, so it holds measurements"):
        datasets.choose(table_of(size=sizes(100), price=sizes(100, seed=1)), "price")


def test_a_class_called_na_is_said_to_be_read_as_missing():
    said = "where the label is missing ('NA')"
    X, _ = datasets.choose(table_of(size=sizes(9), region=["EU", "NA", "AS"] * 3), "region")
    assert said in notes(X)
    with pytest.raises(ValueError, match=f"only the class 'EU'.*{re.escape(said)}"):
        datasets.choose(table_of(size=sizes(8), region=["EU", "NA"] * 4), "region")


def test_a_feature_that_repeats_the_label_is_pointed_out():
    table = table_of(alive=["yes"] * 50 + ["no"] * 50, tall=["yes", "no"] * 50, kind=KINDS)
    X, _ = datasets.choose(table, "kind")
    assert "'alive' alone" in notes(X) and "'tall' alone" not in notes(X)
