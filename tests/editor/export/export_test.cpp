#include "editor/export/export_runner.h"
#include "editor/files/file_keeper.h"
#include "editor/host/files.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/folder_contents.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QTest>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::HasSubstr;

class Exporting : public EditorTest {
protected:
    void SetUp() override {
        ASSERT_TRUE(saveProject(loadCase("stocked_floor"), scratchPath("p.warren")));
        ASSERT_TRUE(workbench().service<FileKeeper>()->open(scratchPath("p.warren")));
    }
    void chooseFormat(const QString& id, const QString& folder) {
        auto& list = widget<QListWidget>("export.format");
        list.setCurrentIndex(list.model()->match(list.model()->index(0, 0), Qt::UserRole, id).value(0));
        widget<QLineEdit>("export.folder").setText(folder);
    }
    void finishExport() {
        EXPECT_TRUE(QTest::qWaitFor([&] { return !workbench().service<ExportRunner>()->isBusy(); }, 60'000));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    void acceptDialog() {
        widget<QPushButton>("export.accept").click();
        finishExport();
    }
    /// Its pictures are quick to make.
    void makeSmallGame(const QString& name) const {
        QDir().mkpath(scratchPath(name));
        ASSERT_TRUE(writeFile(scratchPath(name + "/project.godot"), "window/size/width=64\nwindow/size/height=36\n"));
    }
    FolderContents folder(const QString& name) const { return contentsOfFolder(scratchPath(name).toStdString()); }
};

TEST_F(Exporting, GivesTheSameBytesAsTheCommandLine) {
    for (const auto& entry : workbench().registry().exporters) {
        const QString format = QString::fromStdString(entry.first);
        if (format == "egoventure") {
            makeSmallGame(format);
            makeSmallGame("cli_" + format);
        }
        trigger("file.exportAs");
        chooseFormat(format, format);
        acceptDialog();
        ASSERT_EQ(QProcess::execute(
                      QCoreApplication::applicationDirPath() + "/warren",
                      {"export", scratchPath("p.warren"), "--format", format, "-o", scratchPath("cli_" + format)}),
                  0);
        EXPECT_TRUE(folder(format) == folder("cli_" + format)) << entry.first;
    }
    EXPECT_GE(project().exports.size(), 4U);
}

TEST_F(Exporting, WarnsOfALinkedMapThatIsHeldBack) {
    Project linked = project();
    linked.templates[0].edit().source = TemplateSource{.file = scratchPath("gone.tmx").toStdString(), .linked = true};
    document().apply("Link", linked);
    const auto has = [&](const char* code) {
        return std::ranges::contains(workbench().problems(), code, &Problem::code);
    };
    ASSERT_TRUE(QTest::qWaitFor([&] { return has("link_broken"); }));
    trigger("file.export");
    chooseFormat("json", "out");
    acceptDialog();
    EXPECT_TRUE(has("export_warning"));
    EXPECT_THAT(lastNotice(), HasSubstr("See Problems"));
}

TEST_F(Exporting, AsksOnceSavesTheAnswerAndRepeatsItForTheLatestFloor) {
    trigger("file.export");
    EXPECT_EQ(widget<QListWidget>("export.format").currentItem()->data(Qt::UserRole).toString().toStdString(), "godot");
    chooseFormat("tmx", "maps");
    widget<QComboBox>("export.option.encoding").setCurrentText("zlib");
    acceptDialog();
    const FolderContents first = folder("maps");
    EXPECT_THAT(first.at("main.tmx"), HasSubstr(R"(compression="zlib")"));
    trigger("file.save");
    EXPECT_THAT(readFile(scratchPath("p.warren")).value().toStdString(),
                HasSubstr(R"({"format": "tmx", "folder": "maps", "options": {"encoding": "zlib"}})"));

    restart();
    ASSERT_TRUE(workbench().service<FileKeeper>()->open(scratchPath("p.warren")));
    trigger("map.nextSeed");
    trigger("file.export");
    finishExport();
    EXPECT_THAT(lastNotice(), HasSubstr("Exported to"));
    EXPECT_THAT(folder("maps").at("main.tmx"), HasSubstr(R"(name="seed" type="string" value="2")"));
}

TEST_F(Exporting, AsksBeforeReplacingAnEditedFile) {
    trigger("file.export");
    chooseFormat("tmx", "maps");
    acceptDialog();
    const FolderContents first = folder("maps");
    ASSERT_TRUE(writeFile(scratchPath("maps/main.tmx"), "mine"));
    for (const QString choice : {"Cancel", "Replace"}) {
        answer({choice});
        trigger("file.export");
        finishExport();
        EXPECT_THAT(lastQuestion(), HasSubstr("main.tmx was edited"));
        EXPECT_EQ(folder("maps").at("main.tmx"), choice == "Cancel" ? "mine" : first.at("main.tmx"));
    }
}

TEST_F(Exporting, NeverWritesAnOutOfDateFloor) {
    trigger("file.export");
    chooseFormat("json", "data");
    acceptDialog();
    Project broken = project();
    broken.sets.clear();
    document().apply("Break", broken);
    answer({"OK"});
    trigger("file.export");
    finishExport();
    EXPECT_THAT(lastQuestion(), HasSubstr("gives no floor"));
}

} // namespace
} // namespace warren::test
