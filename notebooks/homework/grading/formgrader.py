"""Show the marking notes, and any doubts about a submission, on Formgrader's page."""

from html import escape

import nbformat
from nbconvert.preprocessors import Preprocessor
from nbformat import NotebookNode
from nbgrader.api import Gradebook
from nbgrader.coursedir import CourseDirectory

from . import folders, harmless, notebooks, review

STYLE = "<style>td, th { padding-right: 1.5em }</style>"  # nbgrader leaves no room between columns


class MarkingNotes(Preprocessor):
    """Adds cells as the page is drawn. They are never saved, so they cannot reach a student."""

    def preprocess(self, notebook: NotebookNode, resources: dict) -> tuple[NotebookNode, dict]:
        harmless.clean(notebook)
        if resources.get("assignment_id") != folders.ASSIGNMENT:
            return notebook, resources

        with Gradebook(CourseDirectory(config=self.config).db_url) as gradebook:
            marks = gradebook.find_submission_notebook_by_id(resources["submission_id"])
            doubts = review.doubts(resources["student"], notebook, marks)
        cells = [_html(STYLE)]
        if doubts:
            paragraphs = [f"<p>{escape(sentence)}</p>" for sentence in [*doubts, review.TO_ACCEPT]]
            cells.append(_box("danger", "".join(paragraphs)))

        source = notebooks.named_cells(nbformat.read(folders.SOURCE, as_version=4))
        for cell in notebook.cells:
            cells.append(cell)
            model = source.get(notebooks.name_of(cell))
            if model and model.cell_type == "markdown" and notebooks.is_answer(model):
                cells.append(_box("info", harmless.markdown(model.source)))
        notebook.cells = cells
        return notebook, resources


def _box(style: str, content: str) -> NotebookNode:
    return _html(f'<div class="alert alert-{style}">{content}</div>')


def _html(content: str) -> NotebookNode:
    """A cell that shows only this HTML."""
    output = nbformat.v4.new_output("display_data", {"text/html": content})
    metadata = {"transient": {"remove_source": True}}
    return nbformat.v4.new_code_cell(outputs=[output], metadata=metadata)
