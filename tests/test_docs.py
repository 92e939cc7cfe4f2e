import re

from docs import generate


def test_the_generated_pages_are_current():
    for name, content in generate.pages().items():
        assert (generate.FOLDER / name).read_text() == content, "run `make docs`"


def test_every_link_between_pages_leads_somewhere():
    for page in [*generate.FOLDER.glob("*.md"), *generate.FOLDER.parent.glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else []
            slugs = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert not anchor or anchor in slugs, f"{page.name}: {path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = re.findall(
        r"\(docs/([\w-]+\.md)\)", (generate.FOLDER.parent / "README.md").read_text()
    )

    assert set(listed) == {page.name for page in generate.FOLDER.glob("*.md")}
