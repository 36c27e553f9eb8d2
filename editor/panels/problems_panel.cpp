#include "editor/panels/problems_panel.h"

#include "core/edit/parts.h"
#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/icons.h"
#include "editor/panels/fix_bar.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QDockWidget>
#include <QGuiApplication>
#include <QListWidget>
#include <QMainWindow>
#include <QMenu>
#include <QTimer>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr std::size_t mostProblemRows = 200;
constexpr std::size_t mostCulpritEntries = 8;

/// The chief culprit, with the others that the same view can show beside it.
std::vector<Subject> culpritsOf(const Problem& problem) {
    std::vector<Subject> culprits;
    std::ranges::copy_if(problem.subjects, std::back_inserter(culprits), [&](const Subject& subject) {
        const Subject& chief = problem.subjects.front();
        return chief.floor.empty() ? subject == chief : subject.floor == chief.floor;
    });
    return culprits;
}

QString problemsTitle(const Problems& problems) {
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    std::vector<std::string> counts;
    for (const auto& [count, noun] : {std::pair(errors, "error"), {std::ssize(problems) - errors, "warning"}}) {
        if (count > 0) {
            counts.push_back(counted(count, noun));
        }
    }
    return counts.empty() ? "Problems" : "Problems: " + qtText(listed(counts));
}

class ProblemList : public QListWidget {
public:
    ProblemList(Workbench& workbench, FixBar& fixes) : workbench_(workbench), fixes_(fixes) {
        setObjectName("problems.list");
        setAccessibleName("Problems");
        wrapRows(*this);
        setIconSize({16, 16});
        setMinimumHeight(36);
        connect(&workbench, &Workbench::problemsChanged, this, &ProblemList::refresh);
        connect(this, &QListWidget::itemSelectionChanged, this, &ProblemList::revealCurrent);
        connect(this, &QListWidget::itemClicked, this, &ProblemList::revealCurrent);
        refresh();
    }

    bool hasProblems() const { return !problems_.empty(); }

    void open(const Problem& problem) {
        for (QWidget* holder = this; !holder->isWindow() || holder->parentWidget() != nullptr;
             holder = holder->parentWidget()) {
            holder->show();
        }
        const QSignalBlocker quiet(this);
        setCurrentRow(static_cast<int>(std::ranges::find(problems_, problem) - problems_.begin()));
        offerFixes();
        showWholeRowSoon();
        workbench_.document().select(culpritsOf(problem));
    }

    void chooseNext() {
        setCurrentRow((currentRow() + 1) % static_cast<int>(problems_.size()));
        revealCurrent();
    }

protected:
    void contextMenuEvent(QContextMenuEvent* event) override {
        const std::optional<Problem> problem = problemAt(indexAt(event->pos()).row());
        if (!problem) {
            return;
        }
        QMenu menu(this);
        fixes_.setProblem(problem);
        fixes_.mirrorIn(menu);
        menu.addSeparator();
        for (std::size_t index = 0; index < std::min(problem->subjects.size(), mostCulpritEntries); ++index) {
            const Subject& subject = problem->subjects[index];
            menu.addAction(plainMenuText(qtText(fmt::format("Go to {} '{}'", nounOf(subject.kind), subject.id))),
                           [&] { workbench_.reveal({subject}); });
        }
        menu.addAction(icon("copy"), "Copy Message",
                       [&] { QGuiApplication::clipboard()->setText(qtText(problem->message)); });
        menu.exec(event->globalPos());
    }

private:
    std::optional<Problem> problemAt(int row) const {
        const auto index = static_cast<std::size_t>(row);
        return index < problems_.size() ? std::optional(problems_[index]) : std::nullopt;
    }

    void refresh() {
        QSignalBlocker quiet(this);
        const std::optional<Problem> chosen = problemAt(currentRow());
        problems_ = workbench_.problems();
        const QString title = problemsTitle(problems_);
        const std::size_t total = problems_.size();
        problems_.resize(std::min(total, mostProblemRows));

        clear();
        const QIcon error = icon("error", &Theme::error);
        const QIcon warning = icon("warning", &Theme::warning);
        for (const Problem& problem : problems_) {
            addItem(
                new QListWidgetItem(problem.severity == Severity::Error ? error : warning, qtText(problem.message)));
            if (problem == chosen) {
                setCurrentRow(count() - 1);
            }
        }
        if (total == 0) {
            addRemark(icon("ok", &Theme::success), "No problems.");
        } else if (total > problems_.size()) {
            addRemark(icon("info"), QString("%1 more will show as these are mended.").arg(total - problems_.size()));
        }
        quiet.unblock();
        setWindowTitle(title);
        offerFixes();
        // Unasked, it never shifts a canvas on which the designer is at work.
        if (const Canvas* canvas = workbench_.currentCanvas(); total > 0 && canvas != nullptr && canvas->isFitted()) {
            showWholeRowSoon();
        }
        workbench_.actions().refresh();
    }

    /// With nothing chosen, the first error's fixes are on offer, so that mending it takes one click.
    void offerFixes() {
        const auto chosen = selectedItems().empty() ? std::nullopt : problemAt(currentRow());
        fixes_.setProblem(!chosen && hasErrors(problems_) ? problemAt(0) : chosen);
    }

    void addRemark(const QIcon& picture, const QString& text) {
        (new QListWidgetItem(picture, text, this))->setFlags(Qt::ItemIsEnabled);
    }

    /// Once the fix bar has taken its share of the panel.
    void showWholeRowSoon() {
        QTimer::singleShot(0, this, [this] { showWholeRow(); });
    }

    /// Makes the panel taller if the chosen message, or else the first, does not fit in it.
    void showWholeRow() {
        const QListWidgetItem* row = item(std::max(currentRow(), 0));
        // The row must not slip from under a click.
        if (!isVisible() || QGuiApplication::mouseButtons() != Qt::NoButton) {
            return;
        }
        const int lacking = std::min(visualItemRect(row).height(), window()->height() / 3) - viewport()->height();
        for (QWidget* holder = this; lacking > 0 && !holder->isWindow(); holder = holder->parentWidget()) {
            if (auto* dock = qobject_cast<QDockWidget*>(holder)) {
                static_cast<QMainWindow*>(dock->parentWidget())
                    ->resizeDocks({dock}, {dock->height() + lacking}, Qt::Vertical);
            }
        }
        if (currentRow() >= 0) {
            scrollToItem(row, lacking > 0 ? PositionAtTop : EnsureVisible);
        }
    }

    void revealCurrent() {
        offerFixes();
        showWholeRowSoon();
        if (const auto problem = problemAt(currentRow())) {
            const bool hadFocus = hasFocus();
            workbench_.reveal(culpritsOf(*problem));
            if (hadFocus) {
                setFocus();
            }
        }
    }

    Workbench& workbench_;
    FixBar& fixes_;
    /// One for each row, but for a closing remark.
    Problems problems_;
};

} // namespace

void installProblemsPanel(Workbench& workbench) {
    auto* fixes = new FixBar(workbench);
    auto* list = new ProblemList(workbench, *fixes);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(list, 1);
    column->addWidget(fixes);
    QObject::connect(list, &QWidget::windowTitleChanged, panel, &QWidget::setWindowTitle);
    workbench.addPanel({.id = "problems", .title = "Problems", .widget = panel, .area = Qt::BottomDockWidgetArea});
    QObject::connect(&workbench, &Workbench::problemOpened, list, &ProblemList::open);
    workbench.actions().add({.id = "project.nextProblem",
                             .text = "Next Problem",
                             .tooltip = "Select the culprit of the next problem in the list.",
                             .icon = "warning",
                             .shortcuts = {"F8"},
                             .menu = "Project",
                             .group = "find",
                             .run = [list] { list->chooseNext(); },
                             .enabled = [list] { return list->hasProblems(); }});
}

} // namespace warren
