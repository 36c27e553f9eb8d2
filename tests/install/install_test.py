"""Uses Warren as people outside its checkout do: installed into a prefix, and fetched into a game's build."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["WARREN_BUILD"]).resolve()
CMAKE = os.environ["WARREN_CMAKE"]
SAMPLES = sorted((SOURCE / "resources/samples").glob("*.warren"))
STRICT_C = ["-pedantic-errors", "-Wall", "-Wextra", "-Werror"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, errors="surrogateescape", encoding="utf-8", **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def without_checkout():
    """Put before a command, this covers the checkout and the build with empty folders, for that command alone."""
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*private, "true"], capture_output=True).returncode != 0:
        print("This system allows no mount namespace, so the checkout stays in sight.")
        return []
    cover = 'mount -t tmpfs none "$1" && mount -t tmpfs none "$2" && shift 2 && exec "$@"'
    return [*private, "sh", "-c", cover, "sh", BUILD, SOURCE]


class InAFolder(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()

    def assert_plays_like_the_command(self, game, **options):
        for sample in SAMPLES:
            self.assertEqual(run(game, sample, "7", "--json", **options),
                             run(BUILD / "bin/warren", "generate", sample, "--seed", "7"), sample.name)
        text = run(game, SOURCE / "resources/samples/crypt.warren", "7", **options)
        self.assertIn("#.", text)
        self.assertTrue(text.endswith("It cannot be lost.\n"), text)

    def assert_exports_only_the_header(self, library):
        declared = re.findall(r"^WARREN_API .*?(\w+)\(", (SOURCE / "core/c_api/include/warren.h").read_text(), re.M)
        self.assertCountEqual(run("nm", "-D", "--defined-only", "--format=just-symbols", library).split(), declared)
        self.assertNotIn("Qt", run("readelf", "-d", library))


class Installed(InAFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run(CMAKE, "--install", BUILD, "--prefix", cls.folder / "d'abord été")
        cls.prefix = (cls.folder / "d'abord été").rename(cls.folder / "mes jeux préférés")
        cls.share = cls.prefix / "share"
        cls.example = cls.share / "doc/warren/example-game"
        cls.hidden = without_checkout()
        cls.alone = {"cwd": cls.folder,
                     "env": {"PATH": os.environ["PATH"], "LANG": "C.UTF-8",
                             "HOME": str(cls.folder), "XDG_RUNTIME_DIR": str(cls.folder)}}

    def warren(self, *arguments):
        return run(*self.hidden, self.prefix / "bin/warren", *arguments, **self.alone)

    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.terminate)
        return process

    def test_nothing_points_into_the_build(self):
        for file in [*self.prefix.glob("bin/*"), *self.prefix.glob("lib/**/*.so")]:
            self.assertNotIn(str(BUILD), run("readelf", "-d", file))
        for file in [*self.prefix.glob("lib/**/*.cmake"), self.prefix / "lib/pkgconfig/warren.pc"]:
            self.assertNotIn(str(SOURCE), file.read_text())

    def test_the_command_finds_its_plugins_and_exports_a_sample(self):
        listed = self.warren("plugins")
        for plugin in BUILD.glob("lib/warren/plugins/*.so"):
            self.assertIn(str(self.prefix / "lib/warren/plugins" / plugin.name), listed)
        crypt = self.share / "warren/samples/crypt.warren"
        self.warren("generate", crypt, "-o", "floor.png")
        self.assertEqual((self.folder / "floor.png").read_bytes()[1:4], b"PNG")
        for kind, ending in {"json": "json", "tmx": "tmx", "ldtk": "ldtk", "godot": "tscn"}.items():
            self.warren("export", crypt, "--format", kind, "-o", kind)
            self.assertTrue(list((self.folder / kind).rglob(f"[!.]*.{ending}")), kind)

    def test_the_editor_exports_a_sample_as_the_command_does(self):
        project = json.loads((self.share / "warren/samples/crypt.warren").read_text())
        project["exports"] = [{"format": "tmx", "folder": "by editor"}]
        (self.folder / "copy.warren").write_text(json.dumps(project))
        server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", stdout=subprocess.PIPE, text=True)
        on_screen = {**self.alone, "env": {**self.alone["env"], "DISPLAY": ":" + server.stdout.readline().strip()}}
        self.start(*self.hidden, self.prefix / "bin/warren-editor", "copy.warren", **on_screen)
        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Warren", "windowfocus", "--sync",
            "key", "--window", "0", "ctrl+e", timeout=60, **on_screen)
        self.warren("export", "copy.warren", "-o", "by command")
        expected = next((self.folder / "by command").glob("*.tmx"))
        exported = self.folder / "by editor" / expected.name
        deadline = time.monotonic() + 60
        while not exported.exists() and time.monotonic() < deadline:
            run("xdotool", "search", "--onlyvisible", "--name", "Warren", **on_screen)
        self.assertEqual(exported.read_bytes(), expected.read_bytes())

    def test_the_samples_schemas_and_manual_are_whole(self):
        for source, target in {"resources/samples": "warren/samples", "resources/schema": "warren/schema",
                               "docs": "doc/warren"}.items():
            for file in (SOURCE / source).rglob("*.*"):
                self.assertEqual((self.share / target / file.relative_to(SOURCE / source)).read_bytes(), file.read_bytes())

    def test_the_desktop_files_are_valid(self):
        self.assertEqual(run("desktop-file-validate", self.share / "applications/warren-editor.desktop"), "")
        run("appstreamcli", "validate", "--no-net", self.share / "metainfo/org.example.warren.metainfo.xml")
        self.assertTrue((self.share / "icons/hicolor/scalable/apps/warren.svg").exists())
        run("update-mime-database", self.share / "mime")
        self.assertIn("application/x-warren-project:*.warren", (self.share / "mime/globs2").read_text())

    def test_the_man_page_has_every_command(self):
        commands = re.findall(r"^  (\w\S*)", self.warren("--help").partition("Subcommands:")[2], re.M)
        page = (self.share / "man/man1/warren.1").read_text().replace("\\-", "-")
        self.assertCountEqual(re.findall(r"^\.TP\n\\fB(\w[\w-]*)", page, re.M), commands)

    def test_the_library_exports_only_the_header(self):
        self.assert_exports_only_the_header(self.prefix / "lib/libwarren.so")

    def test_the_header_serves_a_game_in_c99(self):
        self.assertEqual(run("cc", "-std=c99", *STRICT_C, "-fsyntax-only", self.prefix / "include/warren.h"), "")

    def test_a_game_uses_find_package(self):
        run(*self.hidden, CMAKE, "-S", self.example, "-B", "found", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={self.prefix}",
            **self.alone)
        run(*self.hidden, CMAKE, "--build", "found", **self.alone)
        self.assert_plays_like_the_command(self.folder / "found/game")

    def test_a_game_uses_pkg_config(self):
        # pkg-config escapes each byte of an accent on its own, so its answer is split as bytes.
        answer = subprocess.check_output(["pkg-config", "--cflags", "--libs", "warren"], encoding="latin-1",
                                         env={**os.environ, "PKG_CONFIG_PATH": str(self.prefix / "lib/pkgconfig")})
        flags = [flag.encode("latin-1") for flag in shlex.split(answer)]
        run(*self.hidden, "cc", "-std=c23", *STRICT_C, self.example / "game.c", *flags, "-o", "game", **self.alone)
        self.assert_plays_like_the_command(self.folder / "game", env={"LD_LIBRARY_PATH": str(self.prefix / "lib")})


@unittest.skipUnless(shutil.which("dpkg-deb"), "This system makes no Debian packages.")
class Packed(InAFolder):
    def test_the_cpp_runtime_is_debians_or_is_in_the_package(self):
        run(Path(CMAKE).with_name("cpack"), "--config", BUILD / "CPackConfig.cmake", "-B", self.folder,
            "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=zstd", "-D", "CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF")
        root = self.folder / "root"
        run("dpkg-deb", "--extract", *self.folder.glob("*.deb"), root)
        for file in ["bin/warren", "bin/warren-editor", "lib/libwarren.so"]:
            runtime = Path(re.search(r"libstdc\+\+\S* => (.*) \(", run("ldd", root / "usr" / file))[1]).resolve()
            is_debians = subprocess.run(["dpkg-query", "--search", runtime], capture_output=True).returncode == 0
            self.assertTrue(is_debians or runtime.is_relative_to(root), f"{file} needs {runtime}")
        self.assertIn("verdict is safe", run(root / "usr/bin/warren", "check", SOURCE / "resources/samples/crypt.warren"))


class Fetched(InAFolder):
    def test_a_game_fetches_warren_without_qt(self):
        repository = self.folder / "repository"
        for part in ["core", "editor", "packaging", "plugins"]:
            shutil.copytree(SOURCE / part, repository / part)
        shutil.copy(SOURCE / "CMakeLists.txt", repository)
        git = {"cwd": repository, "env": {"PATH": os.environ["PATH"]}}
        run("git", "init", "--initial-branch=main", **git)
        run("git", "add", ".", **git)
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Copy", **git)

        build = self.folder / "build"
        run(CMAKE, "-S", SOURCE / "docs/example-game", "-B", build, "-G", "Ninja", f"-DWARREN_URL={repository.as_uri()}",
            "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_BUILD_TYPE=",
            "-DCMAKE_C_FLAGS=", "-DCMAKE_CXX_FLAGS=-fno-exceptions -fno-rtti -ffast-math")
        cache = (build / "CMakeCache.txt").read_text()
        self.assertNotRegex(cache, r"(?m)^(Qt|QT_|CPACK_|BUILD_|CMAKE_PROJECT_VERSION|CMAKE_BUILD_TYPE:\w+=.)")
        [game] = [each for each in json.loads((build / "compile_commands.json").read_text())
                  if each["file"].endswith("game.c")]
        self.assertEqual([flag for flag in shlex.split(game["command"]) if flag.startswith("-")],
                         [f"-I{build}/_deps/warren-src/core/c_api/include", "-o", "-c"])

        run(CMAKE, "--build", build, "--parallel", str(os.cpu_count()))
        self.assert_plays_like_the_command(build / "game")
        library = next(build.rglob("libwarren.so"))
        self.assert_exports_only_the_header(library)
        self.assertNotIn("libfmt", run("readelf", "-d", library))
        run(CMAKE, "--install", build, "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def test_every_missing_library_is_named_at_once(self):
        with self.assertRaises(AssertionError) as refusal:
            run(CMAKE, "-S", SOURCE, "-B", self.folder / "bare", "-G", "Ninja", "-DWARREN_BUILD_EDITOR=OFF",
                f"-DCMAKE_FIND_ROOT_PATH={self.folder}", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
                "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY")
        for name in ["FMT", "JSON", "BOOST", "PCG", "SIMDE"]:
            self.assertIn(f"WARREN_{name}_INCLUDE_DIR", str(refusal.exception))


if __name__ == "__main__":
    unittest.main()
