#include "core/pipeline/generator.h"
#include "editor/files/file_actions.h"
#include "editor/files/recent_files.h"
#include "editor/host/files.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/files.h"

#include <QDir>
#include <QTest>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::HasSubstr;

class Files : public EditorTest {
protected:
    Files() {
        EXPECT_TRUE(saveProject(named("Saved"), path));
        EXPECT_TRUE(files().open(path));
        document().setSelection({.isProject = true});
    }

    static Project named(const std::string& name) {
        Project project = newProject();
        project.name = name;
        return project;
    }

    FileKeeper& files() { return window().files(); }
    void edit() { document().apply("Edit", named("Edited")); }
    std::string nameOnDisk() const { return warren::loadProject(path).value().name; }
    static qsizetype recoveryCopies() { return QDir(Autosave::folder()).entryList({"*.warren"}).size(); }

    const QString path = scratchPath("level.warren");
};

TEST(NewProject, GeneratesWithNoWarningOnEverySeed) {
    const Generator generator(newProject());
    EXPECT_THAT(generator.warnings(), testing::IsEmpty());
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        EXPECT_EQ(generator.layOut(Seed{seed}).status, LayoutStatus::Found);
    }
}

TEST_F(Files, SavingWritesWhatIsBeingTypedAndClearsTheMark) {
    edit();
    EXPECT_TRUE(window().isWindowModified());
    widget("project.name").setFocus();
    QTest::keyClick(&widget("project.name"), Qt::Key_End);
    QTest::keyClicks(&widget("project.name"), " more");
    pressKeys("Ctrl+S");
    EXPECT_EQ(nameOnDisk(), "Edited more");
    EXPECT_FALSE(window().isWindowModified());
    pressKeys("Ctrl+Z");
    EXPECT_EQ(project().name, "Edited");
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Files, OnlyAnUntitledProjectTakesTheNameOfItsFirstFile) {
    for (const auto& [before, after] : {std::pair("Untitled", "Deep Mine"), std::pair("Chosen", "Chosen")}) {
        ASSERT_TRUE(files().openUnsaved(named(before)));
        answer({scratchPath("Deep Mine.warren")});
        ASSERT_TRUE(files().save());
        EXPECT_EQ(project().name, after);
        EXPECT_EQ(warren::loadProject(files().path()).value().name, after);
        EXPECT_FALSE(document().isModified());
    }
}

TEST_F(Files, AFailedSaveSaysWhyAndKeepsTheWork) {
    edit();
    answer({scratchPath("gone/level.warren"), "Cancel"});
    EXPECT_FALSE(files().saveAs());
    EXPECT_THAT(lastQuestion(), HasSubstr("its folder does not exist"));
    EXPECT_TRUE(document().isModified());
    EXPECT_EQ(files().path(), path);
    EXPECT_EQ(nameOnDisk(), "Saved");
}

TEST_F(Files, ABadFileIsExplainedAndTheOpenProjectStays) {
    edit();
    ASSERT_TRUE(writeFile(scratchPath("bad.warren"), "{\n\"format\": 3}"));
    answer({"OK"});
    EXPECT_FALSE(files().open(scratchPath("bad.warren")));
    EXPECT_THAT(lastQuestion(), HasSubstr("bad.warren:2: format"));
    EXPECT_EQ(project().name, "Edited");
}

TEST_F(Files, EveryWayOutAsksAboutUnsavedWork) {
    edit();
    for (const char* action : {"file.new", "file.close", "file.quit"}) {
        answer({"Cancel"});
        trigger(action);
    }
    EXPECT_TRUE(window().isVisible());
    EXPECT_EQ(project().name, "Edited");
    answer({"Save"});
    EXPECT_TRUE(files().open(path));
    EXPECT_EQ(project().name, "Edited");
    trigger("file.close");
    EXPECT_TRUE(widget("startPage").isVisible());
}

TEST_F(Files, ASampleOpensAsACopyAndACancelledSaveKeepsItOpen) {
    trigger("file.close");
    click(widget("start.crypt"));
    EXPECT_EQ(project().name, "Crypt");
    EXPECT_EQ(files().path(), "");
    edit();
    answer({"Save", ""});
    EXPECT_FALSE(files().close());
    EXPECT_THAT(lastQuestion(), testing::EndsWith("/edited.warren"));
    answer({scratchPath("mine.warren")});
    trigger("file.save");
    EXPECT_EQ(recentFiles(), (QStringList{scratchPath("mine.warren"), path}));
}

TEST_F(Files, UnknownKeysSurviveAnEdit) {
    ASSERT_TRUE(writeFile(path, writeProject(named("Saved")).insert(1, R"("studio": {"desk": 4},)")));
    ASSERT_TRUE(files().open(path));
    document().setSelection({.isProject = true});
    typeInto(widget("project.name"), "Edited");
    trigger("file.save");
    EXPECT_THAT(readText(path.toStdString()), HasSubstr(R"("studio": {"desk": 4})"));
}

TEST_F(Files, ACleanFileReloadsEachTimeThatItIsReplaced) {
    for (const std::string name : {"First", "Second"}) {
        ASSERT_TRUE(saveProject(named(name), path));
        EXPECT_TRUE(QTest::qWaitFor([&] { return project().name == name; }));
        EXPECT_FALSE(document().isModified());
    }
}

TEST_F(Files, AChangeOnDiskAsksOnceWhenThereAreEdits) {
    edit();
    ASSERT_TRUE(saveProject(named("Theirs"), path));
    answer({"Keep Mine"});
    files().checkDisk();
    files().checkDisk();
    EXPECT_EQ(project().name, "Edited");

    ASSERT_TRUE(saveProject(named("Theirs again"), path));
    answer({"Reload"});
    files().checkDisk();
    EXPECT_EQ(project().name, "Theirs again");
    trigger("edit.undo");
    EXPECT_EQ(project().name, "Edited");
}

TEST_F(Files, AFileBrokenOrDeletedOnDiskLeavesTheProjectUnsaved) {
    ASSERT_TRUE(writeFile(path, "<<<<<<< a merge conflict"));
    files().checkDisk();
    EXPECT_THAT(lastNotice(), HasSubstr("cannot be read"));
    EXPECT_TRUE(document().isModified());
    answer({"Cancel", "Replace"});
    EXPECT_FALSE(files().save());
    EXPECT_TRUE(files().save());

    QFile::remove(path);
    files().checkDisk();
    EXPECT_TRUE(document().isModified());
    EXPECT_TRUE(files().save());
    EXPECT_EQ(nameOnDisk(), "Saved");
}

TEST_F(Files, WorkIsRecoveredAfterAKillAndAfterASecond) {
    edit();
    document().preview(named("A draft"));
    files().autosaveNow();
    EXPECT_TRUE(Autosave::orphans().empty()) << "A running editor's copy is not on offer";
    for (const char* reply : {"Later", "Recover", "Recover"}) {
        restart();
        answer({reply});
        files().offerRecovery();
    }
    EXPECT_EQ(project().name, "Edited");
    EXPECT_EQ(files().path(), path);
    EXPECT_EQ(nameOnDisk(), "Saved");
    trigger("file.save");
    restart();
    EXPECT_EQ(recoveryCopies(), 0);
}

TEST_F(Files, DiscardedWorkIsNotOfferedAgain) {
    trigger("file.new");
    edit();
    files().autosaveNow();
    restart();
    answer({"Recover", "Discard"});
    EXPECT_TRUE(files().offerRecovery());
    EXPECT_TRUE(window().close());
    restart();
    EXPECT_EQ(recoveryCopies(), 0);
}

TEST_F(Files, TheZoomOfEachPageOutlastsTheArrivalOfItsContent) {
    settle();
    for (const char* page : {pages::art, pages::graph, pages::map}) {
        Canvas& canvas = showPage(page);
        canvas.setView({canvas.view().centre, 1.25});
    }
    ASSERT_TRUE(window().close());
    restart();
    window().resume({});
    settle();
    for (const char* page : {pages::map, pages::graph, pages::art}) {
        EXPECT_EQ(showPage(page).view().zoom, 1.25) << page;
    }
    trigger("project.new.floor");
    settle();
    EXPECT_TRUE(showPage(pages::graph).isFitted());
    EXPECT_TRUE(showPage(pages::map).isFitted());
}

TEST_F(Files, TheFilePageZoomAndPanelsComeBack) {
    workbench().reveal({Subject::of(TemplateId("corner"))});
    showPage(pages::templates).setView({{3, 4}, 2.5});
    trigger("view.panel.problems");
    ASSERT_TRUE(window().close());
    restart();
    window().resume({});
    EXPECT_EQ(files().path(), path);
    EXPECT_EQ(workbench().currentPage()->id, pages::templates);
    EXPECT_EQ(document().selection().templateId.text(), "corner");
    QCoreApplication::processEvents();
    EXPECT_EQ(workbench().currentCanvas()->view().zoom, 2.5);
    EXPECT_FALSE(widget("dock.problems").isVisible());
    trigger("view.resetLayout");
    EXPECT_TRUE(widget("dock.problems").isVisible());
}

} // namespace
} // namespace warren::test
