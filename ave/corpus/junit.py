"""JUnit XML, which CI servers show as a list of tests."""

from collections.abc import Iterable
from typing import NamedTuple, TextIO

from lxml import etree

from ave.corpus.ave_xml import xml_element


class Case(NamedTuple):
    group: str
    name: str
    failure: str
    """Its message. Empty, if the case passed."""
    kind: str
    details: str


def write_junit(
    stream: TextIO, name: str, cases: Iterable[Case], tests: int, failures: int
) -> None:
    counts = {"tests": str(tests), "failures": str(failures), "errors": "0", "skipped": "0"}
    suite = etree.tostring(xml_element(None, "testsuite", None, name=name, **counts), encoding=str)
    stream.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n{suite[:-2]}>\n')
    for case in cases:
        element = xml_element(
            None, "testcase", None, classname=case.group, name=case.name, time="0"
        )
        if case.failure:
            xml_element(element, "failure", case.details, message=case.failure, type=case.kind)
        else:
            xml_element(element, "system-out", case.details)
        stream.write(etree.tostring(element, encoding="unicode", pretty_print=True))
    stream.write("</testsuite>\n</testsuites>\n")
