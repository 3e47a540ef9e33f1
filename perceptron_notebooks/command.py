"""Read the command line, and do the one job that it asks for."""

import argparse
import os
import re
import sys
from pathlib import Path

from . import links
from .course import OURS, Course, Lesson, load
from .handout import hand_out
from .launcher import lab
from .launcher.folder import DEFAULT_FOLDER, copy_missing, default_folder
from .output import writing_to
from .site.build import build_site
from .updates import disk


def main(argv: list[str] | None = None) -> None:
    try:
        ours, for_lab = lab.split_options(sys.argv[1:] if argv is None else argv)
        args = parse(ours, for_lab)
        course = load(args.course or OURS)
        for note in course.notes:
            print(note, file=sys.stderr)

        if args.links is not None:
            print_links(course, args)
        elif args.html:
            export_html(course, args.html)
        elif args.site:
            export_site(course, args.site)
        elif args.handout:
            hand_out(course, args.handout)
            print(f"Wrote what learners get to {args.handout}.")
        elif args.update or args.pack:
            update_or_pack(course, args)
        else:
            launch(course, args, for_lab)
    except ValueError as problem:
        sys.exit(f"perceptron-notebooks: {problem}")


def parse(ours: list[str], for_lab: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="perceptron-notebooks",
        description="Copy the lessons to DIR, never overwriting a file, and open JupyterLab there.",
        epilog="Other options, such as --no-browser and --port 9999, go to JupyterLab.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "dir", nargs="?", type=path, metavar="DIR", help="your folder (default: my-lessons)"
    )
    parser.add_argument("--course", type=path, help="use the course in this folder, not ours")
    jobs = parser.add_mutually_exclusive_group()
    jobs.add_argument(
        "--present",
        nargs="?",
        const="",
        metavar="LESSON",
        help="open a lesson, such as 4 or 04_and_gate, as slides (default: the first)",
    )
    jobs.add_argument("--update", action="store_true", help="update DIR, keeping your answers")
    jobs.add_argument("--pack", action="store_true", help="put all your work in DIR in one file")
    jobs.add_argument("--site", type=path, metavar="OUT", help="build the browser edition in OUT")
    jobs.add_argument("--html", type=path, metavar="OUT", help="export offline pages to OUT")
    jobs.add_argument("--handout", type=path, metavar="OUT", help="write what learners get to OUT")
    jobs.add_argument(
        "--links",
        nargs="?",
        const="",
        metavar="URL",
        help="print a link to each lesson, for the repository at URL or this clone's origin",
    )
    places = parser.add_mutually_exclusive_group()
    places.add_argument("--hub", metavar="HUB_URL", help="with --links: link to this JupyterHub")
    places.add_argument(
        "--site-url", metavar="SITE_URL", help="with --links: link to the browser edition there"
    )
    args = parser.parse_args(ours)

    if args.links is None and (args.hub, args.site_url) != (None, None):
        parser.error("--hub and --site-url go with --links")
    is_publishing = args.site or args.html or args.handout or args.links is not None
    if is_publishing and args.dir:
        parser.error("--site, --html, --handout and --links take no DIR")
    if for_lab and (is_publishing or args.update or args.pack):
        parser.error(f"this job does not start JupyterLab, so it has no use for {for_lab[0]}")
    if any(lab.option_name(option) == "ServerApp.root_dir" for option in for_lab):
        parser.error("give the folder as DIR, not as an option to JupyterLab")
    return args


def path(text: str) -> Path:
    """The path, with ~ expanded: Windows' shells leave that to the program."""
    return Path(os.path.expanduser(text))


def launch(course: Course, args: argparse.Namespace, for_lab: list[str]) -> None:
    lesson = named_lesson(course, args.present) if args.present else course.lessons[0]
    folder, contents = (args.dir or default_folder(course)).absolute(), course.contents
    copied = copy_missing(contents, folder)
    print(f"{course.title}\nYour lessons are in {folder}")
    for name in contents:
        print("  copied" if name in copied else "  kept  ", name)
    with writing_to(folder):
        for line in disk.notice(contents, folder):
            print(line)
    if (folder / DEFAULT_FOLDER).is_dir():
        print(f"There are more copies in {folder / DEFAULT_FOLDER}")
    sys.stdout.flush()
    lab.open_lab(folder, lesson.file_name, for_lab, as_slides=args.present is not None)


def named_lesson(course: Course, name: str) -> Lesson:
    """The lesson with this name, or else the one whose name starts with this number."""
    numbered = [each for each in course.lessons if re.match(rf"0*{re.escape(name)}_", each.name)]
    named = [each for each in course.lessons if name in (each.name, each.file_name)]
    if not named + numbered:
        names = ", ".join(each.name for each in course.lessons)
        raise ValueError(f"There is no lesson {name} to present. The course has {names}.")
    return (named + numbered)[0]


def update_or_pack(course: Course, args: argparse.Namespace) -> None:
    folder = (args.dir or default_folder(course)).absolute()
    if not folder.is_dir():
        raise ValueError(f"There is no folder {folder}. Give the one that you work in as DIR.")
    with writing_to(folder):
        if args.pack:
            print(disk.pack(folder))
            return
        for name in copy_missing(course.contents, folder):
            print(f"{name} is new.")
        print(*disk.update(course.contents, folder), sep="\n")


def print_links(course: Course, args: argparse.Namespace) -> None:
    if args.site_url is not None:
        print(links.to_site(course, args.site_url))
    elif args.hub is None and args.course is None:
        print(links.to_binder_and_pages(course, args.links))
    else:
        if args.hub is None:
            print(links.to_binder(course, args.links))
        else:
            print(links.to_hub(course, args.links, args.hub))
        print(f"Push what --handout writes to the branch `{links.BRANCH}` there.", file=sys.stderr)


def export_html(course: Course, folder: Path) -> None:
    from .export.pages import CONTENTS, export  # here, because nbconvert is slow to load

    export(course, folder)
    print(f"Exported the lessons to {folder}. Open {folder / CONTENTS} in a browser.")


def export_site(course: Course, folder: Path) -> None:
    build_site(course, folder)
    print(f"Built the browser edition in {folder}. Put that folder on any web server, or try it:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
