"""Read the command line, and do the one job that it asks for."""

import argparse
import os
import sys
from pathlib import Path

from . import lab, launcher, links
from .course import load
from .lessons import find_lessons
from .site.build import build_site


def main(argv: list[str] | None = None) -> None:
    try:
        ours, for_lab = lab.split_options(sys.argv[1:] if argv is None else argv)
        args = parse(ours, for_lab)
        if args.links is not None:
            print_links(args)
        elif args.html is not None:
            export_html(args.html)
        elif args.site is not None:
            export_site(args.site)
        else:
            launcher.launch(args.dir, for_lab)
    except ValueError as problem:
        sys.exit(f"perceptron-notebooks: {problem}")


def parse(ours: list[str], for_lab: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="perceptron-notebooks",
        description="Copy the lessons to DIR, never overwriting a file, and open JupyterLab there.",
        epilog="Other options, such as --no-browser and --port 9999, go to JupyterLab.",
        allow_abbrev=False,
    )
    jobs = parser.add_mutually_exclusive_group()
    jobs.add_argument(
        "dir", nargs="?", type=path, metavar="DIR", help="your folder (default: my-lessons)"
    )
    jobs.add_argument(
        "--html", type=path, metavar="OUT", help="export the lessons as offline HTML to OUT"
    )
    jobs.add_argument("--site", type=path, metavar="OUT", help="build the browser edition in OUT")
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

    if args.hub is not None and args.links is None:
        parser.error("--hub goes with --links")
    if args.site_url is not None and args.links is None:
        parser.error("--site-url goes with --links")
    if for_lab and (args.links, args.html, args.site) != (None, None, None):
        parser.error("--links, --html and --site do not start JupyterLab, or take its options")
    if any(lab.option_name(option) == "ServerApp.root_dir" for option in for_lab):
        parser.error("give the folder as DIR, not as an option to JupyterLab")
    return args


def path(text: str) -> Path:
    """The path, with ~ expanded: Windows' shells leave that to the program."""
    return Path(os.path.expanduser(text))


def print_links(args: argparse.Namespace) -> None:
    lessons = find_lessons()
    if args.site_url is not None:
        print(links.to_site(lessons, args.site_url))
    elif args.hub is not None:
        print(links.to_hub(lessons, args.links, args.hub))
    else:
        print(links.to_binder_and_pages(lessons, args.links))


def export_html(folder: Path) -> None:
    from .export import export  # here, because nbconvert is slow to load

    pages = export(find_lessons(), folder)
    print(f"Exported the lessons to {folder}. Open {pages[0]} in a browser.")


def export_site(folder: Path) -> None:
    build_site(load(), folder)
    print(f"Built the browser edition in {folder}. Put that folder on any web server, or try it:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
