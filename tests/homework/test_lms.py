"""The files that come from Moodle and Canvas, and the one that goes back."""

import json

import pytest

from homework.answers import SOURCE  # isort: skip (it puts the course folder on the path)
from grading import class_list, download, folders, lms

MOODLE = (
    'Identifier,"Full name","Email address",Grade,"Maximum grade","Last modified (grade)",'
    '"Feedback comments"\n"Participant 12","=Ann Lee",007,,100.00,-,Old words\n'
    '"Participant 120","Bo Wu",008,55.00,100.00,"Monday, 4 January 2027, 9:00 AM",\n'
)
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Homework (77),Final Score\n"
    "    Points Possible,,,,,10.00,100.00,(read only)\n"
    '"Lee, Ann",12,007,ann,A,3.00,,30\n"Wu, Bo",120,008,bo,A,4.00,55.00,40\n'
)
SPLIT_NAMES = CANVAS.replace("Student,", "LastName,FirstName,").replace("Possible,", "Possible,,")
SPLIT_NAMES = SPLIT_NAMES.replace('"', "").replace(", ", ",")


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "COURSE", tmp_path)
    monkeypatch.setattr(folders, "CLASS_LIST", tmp_path / "class.csv")
    monkeypatch.setattr(folders, "EXTRACTED", tmp_path / "extracted")
    monkeypatch.setattr(lms, "UPLOAD", tmp_path / "upload.csv")


def listed(text, encoding="utf-8"):
    folders.CLASS_LIST.write_bytes(text.encode(encoding))
    return class_list.read()


def uploads(files):
    for name, content in files.items():
        (folders.EXTRACTED / name).parent.mkdir(parents=True, exist_ok=True)
        (folders.EXTRACTED / name).write_text(content, encoding="utf-8")
    return download.sort_files(listed(CANVAS))[0]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        (MOODLE, "Identifier,Full name,Last modified (grade),Grade\nParticipant 12,'=Ann Lee,-,"),
        (
            CANVAS,
            'Student,ID,SIS User ID,SIS Login ID,Section,Homework (77)\n"Lee, Ann",12,007,ann,A,',
        ),
        (
            SPLIT_NAMES,
            "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Homework (77)\n"
            "Lee,Ann,12,007,ann,A,",
        ),
        ("ID;Vollständiger Name;student_id\nTeilnehmer/in12;Ann;007\n", "student_id,score\n007,"),
    ],
    ids=["Moodle", "Canvas", "Canvas with split names", "Moodle in German"],
)
def test_the_lms_gets_only_this_assignment_and_only_final_marks(text, written):
    listed(text)
    assert "Wrote 1 final mark" in lms.write_marks({"007": 81.5}, 100.0, "77")
    assert lms.UPLOAD.read_text(encoding="utf-8") == f"{written}81.5\n"


@pytest.mark.parametrize(
    ("text", "number", "advice"),
    [
        (CANVAS, "", "--Canvas.assignment=N"),
        (CANVAS, "8", "['Quiz (7)', 'Homework (77)']"),
        (CANVAS, "7", "out of 10.00, and here out of 100"),
        (MOODLE.replace("100.00", "1000"), "", "out of 1000, and here out of 100"),
    ],
)
def test_no_file_is_left_that_could_fill_the_wrong_column_or_scale(text, number, advice):
    listed(text)
    lms.UPLOAD.write_text("from an earlier export")
    assert advice in lms.write_marks({"007": 81}, 100.0, number)
    assert not lms.UPLOAD.exists()


def test_a_class_list_is_read_in_each_layout():
    for text in [CANVAS, SPLIT_NAMES]:
        found = [(student.id, student.name, student.lms_number) for student in listed(text)]
        assert found == [("007", "Lee, Ann", "12"), ("008", "Wu, Bo", "120")]
    resaved = "ID;Vollständiger Name;student_id\r\nTeilnehmer/in12;Ann Lée;a1\r\n;;\r\n"
    assert [(s.id, s.lms_number) for s in listed(resaved, "cp1252")] == [("a1", "12")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Mark\nAnn,3\n", "has no column of student ids"),
        (CANVAS.replace("008", "007"), "has the id '007' twice"),
        (CANVAS.replace("008", "../x"), "has the id '../x'"),
        (CANVAS.replace("007", "").replace("008", ""), "rename that one to student_id"),
    ],
)
def test_a_bad_class_list_is_refused_with_the_cause(text, message):
    with pytest.raises(SystemExit, match=message):
        listed(text)


@pytest.mark.parametrize(
    ("ann", "bo"),
    [
        ("Ann Lee_12_assignsubmission_file_/hw1.ipynb", "Bo_120_assignsubmission_file/a/b.ipynb"),
        ("Ann_12_assignsubmission_file_hw1.ipynb", "Bo_120_assignsubmission_file_x_12_3_.ipynb"),
        ("lee_12_501_hw1.ipynb", "wu_120_502_a.unzipped/Ann_12_assignsubmission_file_hw1.ipynb"),
    ],
    ids=["Moodle in folders", "Moodle flat", "Canvas"],
)
def test_a_file_belongs_to_the_student_whom_the_lms_named(ann, bo):
    found = uploads({ann: "", bo: ""})
    assert [found[name].files for name in ["007", "008"]] == [
        [folders.EXTRACTED / name] for name in [ann, bo]
    ]


@pytest.mark.parametrize(
    "damage", [{"source": {"a": 1}}, {"metadata": {"nbgrader": 1}}, {"metadata": None}]
)
def test_a_damaged_cell_makes_only_that_notebook_unreadable(damage):
    damaged = SOURCE | {"cells": [SOURCE.cells[1] | damage, *SOURCE.cells[2:]]}
    files = {
        "lee_12_501_hw1.ipynb": json.dumps(damaged),
        "wu_120_502_hw1.ipynb": json.dumps(SOURCE),
    }
    assert [upload.problem()[:10] for upload in uploads(files).values()] == ["Unreadable", ""]
