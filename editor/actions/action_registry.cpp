#include "editor/actions/action_registry.h"

#include "editor/look/icons.h"

namespace warren {
namespace {

QString tooltipOf(const ActionSpec& spec, const QKeySequence& shortcut) {
    const QString keys = shortcut.toString(QKeySequence::NativeText).toHtmlEscaped();
    return QString("<b>%1</b>&nbsp;&nbsp;%2<br>%3")
        .arg(QString(spec.text).remove(u'…').toHtmlEscaped(), keys, spec.tooltip.toHtmlEscaped());
}

bool liveTogether(const ActionSpec& a, const ActionSpec& b) {
    const auto everywhere = [](const ActionSpec& spec) { return spec.page.isEmpty() || spec.page == everyPage; };
    return everywhere(a) || everywhere(b) || a.page == b.page;
}

} // namespace

QAction* ActionRegistry::add(ActionSpec spec) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    if (!spec.icon.isEmpty()) {
        action->setIcon(icon(spec.icon));
    }
    QList<QKeySequence> shortcuts;
    for (const QString& keys : spec.shortcuts) {
        shortcuts.append(QKeySequence(keys, QKeySequence::PortableText));
    }
    action->setShortcuts(shortcuts);
    action->setShortcutContext(spec.page.isEmpty() ? Qt::WindowShortcut : Qt::WidgetShortcut);
    action->setToolTip(tooltipOf(spec, action->shortcut()));
    action->setCheckable(spec.checked != nullptr);

    const Entry& entry = entries_.emplace_back(Entry{std::move(spec), action});
    connect(action, &QAction::triggered, this, [this, &entry] {
        if (entry.spec.run) {
            entry.spec.run();
        }
        refresh();
    });
    return action;
}

QAction* ActionRegistry::find(const QString& id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void ActionRegistry::setCurrentPage(const QString& page) {
    currentPage_ = page;
    refresh();
}

void ActionRegistry::refresh() {
    for (const Entry& entry : entries_) {
        refresh(entry);
    }
}

void ActionRegistry::refresh(const Entry& entry) const {
    const ActionSpec& spec = entry.spec;
    const bool onOffer = currentPage_.isEmpty()
                             ? spec.worksWithoutProject
                             : spec.page.isEmpty() || spec.page == everyPage || spec.page == currentPage_;
    entry.action->setEnabled(onOffer && (!spec.enabled || spec.enabled()));
    if (spec.checked && (!currentPage_.isEmpty() || spec.worksWithoutProject)) {
        entry.action->setChecked(spec.checked());
    }
}

QStringList ActionRegistry::clashes() const {
    QStringList found;
    for (auto first = entries_.begin(); first != entries_.end(); ++first) {
        for (auto second = std::next(first); second != entries_.end(); ++second) {
            for (const QKeySequence& keys : first->action->shortcuts()) {
                if (liveTogether(first->spec, second->spec) && second->action->shortcuts().contains(keys)) {
                    found << QString("%1: %2 and %3").arg(keys.toString(), first->spec.id, second->spec.id);
                }
            }
        }
    }
    return found;
}

} // namespace warren
