#include "core/edit/parts.h"
#include "core/io/project_file.h"
#include "core/model/random.h"
#include "editor/files/file_actions.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/random_project.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLineEdit>

namespace warren::test {
namespace {

/// Uses the real window at random, so every command, tool and property is covered as soon as it is added.
class RandomEdits : public EditorTest, public testing::WithParamInterface<int> {
protected:
    void takeRandomStep() {
        switch (random_.below(8)) {
        case 0:
            return selectAPart();
        case 1:
        case 2:
            return runACommand();
        case 3:
        case 4:
            return changeAProperty();
        default:
            return dragOnTheCanvas();
        }
    }

private:
    void selectAPart() {
        using enum SubjectKind;
        std::vector<Page> canvases = workbench().allPages();
        std::erase_if(canvases, [](const Page& page) { return page.canvas == nullptr; });
        showPage(random_.pick(canvases).id);
        const auto parts = partsOf(project(), random_.pick(std::array{Socket, Template, Template, Set, Floor, Room}));
        if (!parts.empty()) {
            workbench().reveal({random_.pick(parts)});
            widget("project.tree").setFocus();
        }
    }

    void runACommand() {
        std::vector<QAction*> commands;
        for (const auto& [spec, action] : workbench().actions().entries()) {
            const bool edits = !spec.worksWithoutProject && spec.menu != "File" && spec.menu != "Sweep" &&
                               !spec.menu.startsWith("View");
            if (edits && action->isEnabled() && !spec.text.endsWith(u'…')) {
                commands.push_back(action);
            }
        }
        random_.pick(commands)->trigger();
    }

    void changeAProperty() {
        QList<QWidget*> boxes = widget("dock.properties").findChildren<QWidget*>();
        boxes.removeIf([](const QWidget* box) {
            return !box->isVisible() || !box->isEnabled() || !box->objectName().contains('.');
        });
        QWidget* box = boxes.isEmpty() ? nullptr : random_.pick(boxes);
        if (auto* choices = qobject_cast<QComboBox*>(box); choices != nullptr && choices->count() > 0) {
            choose(*choices, choices->itemText(random_.below(choices->count())));
        } else if (qobject_cast<QAbstractSpinBox*>(box) != nullptr) {
            typeInto(*box, QString::number(random_.below(6)));
        } else if (qobject_cast<QLineEdit*>(box) != nullptr) {
            typeInto(*box, random_.pick(std::array{"hall", "", "7", "a \"b\" \\ <c>"}));
        } else if (auto* button = qobject_cast<QAbstractButton*>(box); button != nullptr && button->isCheckable()) {
            button->click();
        }
    }

    void dragOnTheCanvas() {
        if (workbench().currentCanvas() == nullptr) {
            click(*workbench().currentPage()->widget);
            return;
        }
        Canvas& canvas = showPage(workbench().currentPage()->id);
        std::vector<QPointF> path(random_.below(3U) + 1);
        for (QPointF& point : path) {
            const double x = random_.fraction() * canvas.width();
            point = canvas.toWorld({x, random_.fraction() * canvas.height()});
        }
        if (random_.chance(0.15)) {
            doubleClick(canvas, path.front());
        } else {
            drag(canvas, path);
        }
    }

    Random random_{static_cast<Seed>(GetParam())};
};

TEST_P(RandomEdits, UndoingAllGivesTheStartAndSavingLosesNothing) {
    const Project start = GetParam() % 2 == 0 ? newProject() : randomProject(static_cast<Seed>(GetParam()));
    open(start);
    // Painting has its own tests, and would take most of the time.
    window().setUpdatesEnabled(false);
    for (int step = 0; step < 150; ++step) {
        takeRandomStep();
        const std::string text = writeProject(document().committed());
        const auto loaded = readProject(text, "saved");
        ASSERT_TRUE(loaded) << loaded.error().message();
        ASSERT_TRUE(*loaded == document().committed()) << document().history().undoText().toStdString() << text;
    }
    const Project end = document().committed();
    const int steps = document().history().index();
    EXPECT_GT(steps, 5);
    document().cancel();
    document().history().setIndex(0);
    EXPECT_TRUE(project() == start);
    EXPECT_FALSE(document().isModified());
    document().history().setIndex(steps);
    EXPECT_TRUE(project() == end);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits,
                         testing::Range(0, std::max(8, qEnvironmentVariableIntValue("WARREN_RANDOM_SEEDS"))));

} // namespace
} // namespace warren::test
