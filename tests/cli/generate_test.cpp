#include "core/io/layout_file.h"
#include "core/pipeline/generator.h"
#include "tests/cli/cli_test.h"
#include "tests/support/builders.h"

#include <QImage>
#include <QXmlStreamReader>

namespace warren::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Cli, GeneratePrintsTheLibrarysLayoutAndNothingElse) {
    const Finished result = run({"generate", crypt(), "--seed", "7"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.messages, "");
    const Outcome outcome = Generator(warren::loadProject(crypt()).value()).generate(Seed{7});
    EXPECT_EQ(result.output, writeLayout(*outcome.dungeon, outcome.reach));
}

TEST_F(Cli, TheSeedDefaultsToTheProjects) {
    Project project = projectOf({boxTemplate("box", {5, 5})}, "a-b");
    project.seed = Seed{UINT64_MAX};
    const QString name = QStringLiteral("caf\u00e9 one.warren");
    ASSERT_TRUE(saveProject(project, path(name)));
    EXPECT_EQ(run({"generate", path(name)}).json()["seed"], UINT64_MAX);
}

TEST_F(Cli, ARangeGivesAFileForEachSeed) {
    EXPECT_EQ(run({"generate", crypt(), "--seeds", "9..11", "-o", "new/out", "--jobs", "3"}).status, 0);
    EXPECT_EQ(QDir(path("new/out")).entryList(QDir::Files), (QStringList{"10.json", "11.json", "9.json"}));
    EXPECT_EQ(contents("new/out/10.json"), run({"generate", crypt(), "--seed", "10"}).output);
}

TEST_F(Cli, APngShowsDoorsInTheirSocketsColour) {
    const Finished result = run({"generate", crypt(), "-o", "map.PNG"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.messages, "");
    const QImage image(path("map.PNG"));
    int green = 0;
    for (const Point pixel : Box::of({image.width() / 2, image.height() / 2}).points()) {
        green += image.pixel(2 * pixel.x, 2 * pixel.y) == qRgb(0x3f, 0xb9, 0x50) ? 1 : 0;
    }
    EXPECT_GT(green, 200);
}

TEST_F(Cli, NamesStayTextInAnSvg) {
    Project project = projectOf({boxTemplate("box", {21, 9})}, "<b>&\"x\x01y");
    project.name = "</text>";
    ASSERT_TRUE(saveProject(project, path("odd.warren")));
    ASSERT_EQ(run({"generate", "odd.warren", "-o", "odd.svg"}).status, 0);
    QXmlStreamReader xml(QByteArray::fromStdString(contents("odd.svg")));
    std::string text;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            text += xml.readElementText().toStdString();
        }
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_THAT(text, HasSubstr("<b>&\"x y"));
    EXPECT_THAT(text, HasSubstr("</text>"));
}

TEST_F(Cli, OverlaysAreChosenByName) {
    const QString losable = source("tests/data/cases/key_spent_on_wrong_door.warren");
    const auto svgWith = [&](const QStringList& options) {
        return run(QStringList{"generate", "--format", "svg"} + options + QStringList{losable});
    };
    EXPECT_THAT(svgWith({}).output, AllOf(HasSubstr("Losable."), HasSubstr("Key door"), Not(HasSubstr("Fatal route"))));
    EXPECT_THAT(svgWith({"--overlays", "usual,route"}).output, HasSubstr("Fatal route"));
    EXPECT_THAT(svgWith({"--overlays", "none"}).output, AllOf(HasSubstr("<svg"), Not(HasSubstr("Key door"))));
    EXPECT_EQ(svgWith({"--overlays", "wired"}).status, 2);
}

TEST_F(Cli, ASpentKeyIsExplainedWithTheDoorThatStillNeedsIt) {
    const Finished result = run({"check", source("tests/data/cases/key_spent_on_wrong_door.warren"), "--json"});
    EXPECT_THAT(result.output, HasSubstr("That uses the key up, and 'SG' still needs it."));
}

TEST_F(Cli, NoLayoutLeavesTheOldFileAndSaysWhy) {
    ASSERT_TRUE(writeFile(path("out.json"), "old"));
    const Finished result = run({"generate", impossible(), "-o", "out.json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.messages, HasSubstr("not_planar.warren: error: "));
    EXPECT_EQ(contents("out.json"), "old");
}

TEST_F(Cli, AWrongCallOrFileExitsWithTwoAndNamesTheCause) {
    ASSERT_TRUE(writeFile(path("bad.warren"), "{\n\"format\": 3}"));
    const std::vector<std::pair<QStringList, std::string>> calls{
        {{}, "name a command"},
        {{"frobnicate"}, "frobnicate"},
        {{"generate"}, "FILE is required"},
        {{"generate", "missing.warren"}, "missing.warren: cannot be read"},
        {{"check", "."}, "it is a folder"},
        {{"check", "bad.warren"}, "bad.warren:2: format: must be"},
        {{"generate", crypt(), "--seed", "-1"}, "--seed"},
        {{"generate", crypt(), "--budget", "0"}, "--budget"},
        {{"generate", crypt(), "--seeds", "1..2"}, "--output"},
        {{"generate", crypt(), "--seeds", "1..2", "-o", "bad.warren"}, "folder cannot be made"},
        {{"generate", crypt(), "-o", "bad.warren"}, "must end in .json, .png or .svg"},
        {{"generate", crypt(), "-o", "nowhere/a.json"}, "its folder does not exist"},
        {{"generate", crypt(), "-o", "a.png", "--floor", "attic"}, "no floor 'attic', only 'crypt'"},
        {{"sweep", crypt(), "--seeds", "5..1"}, "a rising range"},
    };
    for (const auto& [arguments, cause] : calls) {
        const Finished result = run(arguments);
        EXPECT_EQ(result.status, 2) << cause;
        EXPECT_EQ(result.output, "");
        EXPECT_THAT(result.messages, HasSubstr(cause));
    }
}

TEST_F(Cli, HelpAndVersionAreAnswers) {
    EXPECT_THAT(run({"--version"}).output, testing::StartsWith("warren "));
    const Finished help = run({"generate", "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.output, HasSubstr("--seeds A..B"));
}

} // namespace
} // namespace warren::test
