#include "editor/panels/fix_bar.h"

#include "editor/forms/qt_text.h"
#include "editor/generation/generation_controller.h"
#include "editor/look/icons.h"

#include <QMenu>
#include <QProxyStyle>
#include <QToolButton>

namespace warren {
namespace {

/// Qt leaves room for only an arrow, which is easily missed.
class WordyOverflowStyle : public QProxyStyle {
public:
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_ToolBarExtensionExtent && widget != nullptr
                   ? widget->fontMetrics().horizontalAdvance(FixBar::tr("More fixes")) + 40
                   : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

} // namespace

FixBar::FixBar(Workbench& workbench) : workbench_(workbench) {
    setObjectName("fixes");
    setAccessibleName(tr("Fixes"));
    setIconSize({16, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (auto* more = findChild<QToolButton*>("qt_toolbar_ext_button")) {
        more->setIcon(icon("chevron-down", &Theme::accent));
        more->setText(tr("More fixes"));
        more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    auto* style = new WordyOverflowStyle;
    style->setParent(&workbench);
    setStyle(style);
    connect(&workbench.document(), &Document::committedChanged, this, &FixBar::lookForFixes);
    connect(workbench.service<GenerationController>(), &GenerationController::finished, this, &FixBar::lookForFixes);
    hide();
}

void FixBar::setProblem(std::optional<Problem> problem) {
    if (problem != problem_) {
        problem_ = std::move(problem);
        setVisible(problem_.has_value());
        lookForFixes();
    }
}

void FixBar::mirrorIn(QMenu& menu) {
    const auto mirror = [this, &menu, end = menu.addSeparator()] {
        for (QAction* entry : menu.actions()) {
            if (entry->parent() == this) {
                menu.removeAction(entry);
            }
        }
        menu.insertActions(end, actions());
    };
    connect(this, &FixBar::entriesChanged, &menu, mirror);
    mirror();
}

void FixBar::lookForFixes() {
    job_.cancel();
    // Until a run ends, the problem may be one that the project no longer has, and then any edit would seem to mend it.
    if (!problem_ || workbench_.service<GenerationController>()->state() != GenerationController::State::Idle) {
        offer({}, tr("Fixes show once generation has finished."));
        return;
    }
    offer({}, tr("Trying fixes\u2026"));
    job_.start([project = workbench_.document().committed(), problem = *problem_, registry = workbench_.registry()](
                   const Control& control) { return fixesFor(project, problem, registry, control); },
               [this](std::vector<Fix> fixes) { offer(std::move(fixes), tr("No automatic fix was found.")); });
}

void FixBar::offer(std::vector<Fix> fixes, const QString& whenNone) {
    // One of them may be the action that is running.
    for (QAction* old : actions()) {
        removeAction(old);
        old->setEnabled(false);
        old->deleteLater();
    }
    for (Fix& fix : fixes) {
        const QString label = qtText(fix.label);
        QAction* action = addAction(icon("fix", &Theme::success), plainMenuText(label));
        action->setObjectName("fix");
        action->setIconText(action->text().replace("&&", "&"));
        action->setToolTip(
            plainTooltip(tr("%1\nWarren has tried this, and the problem went. Undo takes it back.").arg(label)));
        widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        connect(action, &QAction::triggered, this, [this, label, project = std::move(fix.project)] {
            workbench_.document().apply(label, project);
            workbench_.notify(tr("Fixed: %1").arg(label));
        });
    }
    if (QAction* command = problem_ ? workbench_.problemAction(problem_->code) : nullptr) {
        addAction(icon("fix", &Theme::success), command->text(), this, [this, command] {
            workbench_.reveal(problem_->subjects);
            command->trigger();
        })->setObjectName("fix");
    } else if (fixes.empty()) {
        addAction(whenNone)->setEnabled(false);
    }
    if (problem_ && !problem_->marks.empty()) {
        const Subject drawn = Subject::of(problem_->marks.front().templateId);
        addAction(icon("template"), tr("Show on Template"), this, [this, drawn] { workbench_.reveal({drawn}); });
    }
    emit entriesChanged();
}

} // namespace warren
