"""Our styles and scripts keep to what Safari 16.4 has. The tests' own browsers are too new to notice.

What is too new comes from MDN's browser-compat-data. A mere ornament, such as `text-wrap`, is let be.
"""

import re

import pytest

from chalkboard.paths import ROOTS

# A pattern, and an example of what it refuses.
TOO_NEW = {
    r"light-dark\(": "color: light-dark(#000, #fff)",  # see the top of site.css
    r"text-decoration: *[\w-]+ +[^ }!]": "text-decoration: underline 2px red",  # write each part by itself
    r"\b(rgb|hsl|(ok)?(lab|lch))\(from ": "color: rgb(from red r g b / 50%)",
    r"@(scope|starting-style)\b|:popover-open|:user-(in)?valid": "@starting-style { opacity: 0 }",
    r"\b(field-sizing|scrollbar-gutter|anchor-name|transition-behavior):": "field-sizing: content",
    r"<\w[^<>]*\s(popover|popovertarget|commandfor)[\s=>]": '<button popovertarget="help">',
}
TOO_NEW_IN_STYLES = {
    r"(?m)^(?!\s*@)[^{}\n@]+\{[^{}]*;[^{}]*\{|&[\s.:[]": ".a { color: red; .b { color: blue } }",  # nesting
}
TOO_NEW_IN_SCRIPTS = {
    r"\.(groupBy|withResolvers|fromAsync|fromBase64|toBase64|toHex)\(": "Object.groupBy(cards, colorOf)",
    r"\.(union|intersection|difference|is(Sub|Super)setOf|isDisjointFrom)\(": "seen.union(held)",
    r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|forEach|toArray)\(": "m.keys().map(f)",
    r"\b(URL\.(canParse|parse)|AbortSignal\.any|Promise\.try|RegExp\.escape)\(": "URL.canParse(link)",
    r"\b(requestIdleCallback|checkVisibility|startViewTransition|showPopover)\(": "e.checkVisibility()",
    r"navigator\.clipboard\.|crypto\.(randomUUID|subtle)": "crypto.randomUUID()",  # these need HTTPS
}
PREFIXED = "user-select|backdrop-filter|text-size-adjust|box-decoration-break|hyphens"
# A declaration that Safari 16.4 drops, and the one that must stand beside it.
COMPANIONS = {
    rf"(?<!-)((?:{PREFIXED}): [^;}}]*\w)": r"-webkit-\1",
    r'(content: "[^"]*") / "': r"\1;",
}


def faults(suffix, text):
    patterns = {**TOO_NEW, **{".css": TOO_NEW_IN_STYLES, ".js": TOO_NEW_IN_SCRIPTS}.get(suffix, {})}
    found = [match[0] for pattern in patterns for match in re.finditer(pattern, text)]
    for pattern, companion in COMPANIONS.items():
        for rule in text.split("}"):
            wanted = (match.expand(companion) for match in re.finditer(pattern, rule))
            found += [f"no {declaration}" for declaration in wanted if declaration not in rule]
    return found


def test_no_style_script_or_template_is_too_new():
    kinds = {".css", ".js", ".html", ".svg", ".py"}
    files = [path for root in ROOTS for path in root.rglob("*") if path.suffix in kinds]
    assert {path.suffix for path in files} == kinds
    found = [f"{path}: {each}" for path in files for each in faults(path.suffix, path.read_text("utf-8"))]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        *((".html", example) for example in TOO_NEW.values()),
        *((".css", example) for example in TOO_NEW_IN_STYLES.values()),
        *((".js", example) for example in TOO_NEW_IN_SCRIPTS.values()),
        (".css", ".a { -webkit-user-select: none } .b { user-select: none }"),
        (".css", '.a::after { content: "✓" / "" }'),
    ],
)
def test_what_is_too_new_is_noticed(suffix, text):
    assert len(faults(suffix, text)) == 1
