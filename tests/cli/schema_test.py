"""Holds the JSON Schemas against real files and against the reader. usage: schema_test.py WARREN"""
import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parents[2]
WARREN = sys.argv.pop(1)
EVERY_KEY = ROOT / "tests/data/every_key.warren"
SAMPLES = sorted(ROOT.glob("resources/samples/*.warren"))
PROJECTS = SAMPLES + sorted(ROOT.glob("tests/data/cases/*.warren"))


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from objects_in(member)


def by_id(entries):
    return {entry["id"]: entry for entry in entries}


def keys_described(schema):
    return {key for each in objects_in(schema) for key in each.get("properties", {})}


def keys_used(document):
    for each in objects_in(document):
        for name in {"fields", "template_fields", "options"} & each.keys():
            each[name] = {}
    return {key for each in objects_in(document) for key in each}


PROJECT = load(ROOT / "resources/schema/project.schema.json")
LAYOUT = load(ROOT / "resources/schema/layout.schema.json")


class Schemas(unittest.TestCase):
    def test_every_key_is_described_in_the_schema_and_the_manual(self):
        manual = (ROOT / "docs/file-formats.md").read_text(encoding="utf-8")
        for schema in PROJECT, LAYOUT:
            Draft202012Validator.check_schema(schema)
            for each in objects_in(schema):
                for key, member in each.get("properties", {}).items():
                    self.assertIn("description", member, key)
                    self.assertTrue(f"`{key}`" in manual, key)

    def test_the_reader_the_schema_and_the_example_have_the_same_keys(self):
        source = (ROOT / "core/io/project_keys.h").read_text(encoding="utf-8")
        read = set(re.findall(r'keys\.\w+\("(\w+)"', source)) | {"format", "version", "lines"}
        self.assertEqual(keys_described(PROJECT), read)
        self.assertEqual(keys_used(load(EVERY_KEY)), read)

    def test_projects_validate(self):
        for path in [EVERY_KEY, *PROJECTS]:
            with self.subTest(path.name):
                Draft202012Validator(PROJECT).validate(load(path))

    def test_faulty_projects_do_not(self):
        text = EVERY_KEY.read_text(encoding="utf-8")
        for old, new in [("#.~.##", "#.x.##"), ('"rot180"', '"rot45"'), ("#0a1b2c", "green"), ("2.5", "0"),
                         ('"lines"', '"doors"'), ("[3, -4]", "[3]"), ('"id": "fuse", ', "")]:
            self.assertFalse(Draft202012Validator(PROJECT).is_valid(json.loads(text.replace(old, new))), old)

    def test_generated_layouts_validate(self):
        count = 0
        for path in PROJECTS:
            run = subprocess.run([WARREN, "generate", path, "--budget", "100000"], capture_output=True, check=False)
            with self.subTest(path.name):
                self.assertIn(run.returncode, [0] if path in SAMPLES else [0, 1])
                if run.returncode == 0:
                    layout = json.loads(run.stdout)
                    Draft202012Validator(LAYOUT).validate(layout)
                    self.assertLessEqual(keys_used(layout), keys_described(LAYOUT))
                    count += 1
        self.assertGreaterEqual(count, 10)

    def test_json_exports_validate_and_their_references_resolve(self):
        actions = set()
        for path in SAMPLES + [ROOT / "tests/data/cases/hold_plate_and_crate.warren"]:
            with self.subTest(path.name), tempfile.TemporaryDirectory() as folder:
                subprocess.run([WARREN, "export", path, "--format", "json", "-o", folder], check=True)
                self.assertEqual(load(Path(folder, "layout.schema.json")), LAYOUT)
                [export] = [load(file) for file in Path(folder).glob("[!.]*.json") if file.suffixes == [".json"]]
                Draft202012Validator(LAYOUT).validate(export)
                self.assertLessEqual(keys_used(export), keys_described(LAYOUT))
                for floor in export["floors"]:
                    self.check_exported_floor(floor)
                for step in export.get("reach", {}).get("route", []):
                    actions.add(step["action"])
                    floor = by_id(export["floors"])[step["floor"]]
                    if "fixture" in step:
                        self.assertEqual(by_id(floor["fixtures"])[step["fixture"]]["room"], step["room"])
                    if "door" in step:
                        self.assertIn(step["room"], by_id(floor["doors"])[step["door"]]["rooms"])
        self.assertLessEqual({"take", "unlock", "drop", "finish"}, actions)

    def check_exported_floor(self, floor):
        rooms = by_id(floor["rooms"])
        for layer in floor["layers"]:
            self.assertEqual(len(layer["data"]), floor["width"] * floor["height"])
        for door in floor["doors"]:
            x, y = door["from"]
            self.assertEqual(floor["tiles"][y - floor["y"]][x - floor["x"]], ".")
            for near, far in door["rooms"], reversed(door["rooms"]):
                self.assertIn(far, rooms[near]["neighbours"])
                self.assertIn(door["id"], rooms[near]["doors"])
            for fixture in door["worked_by"]:
                self.assertEqual(by_id(floor["fixtures"])[fixture]["door"], door["id"])


if __name__ == "__main__":
    unittest.main()
