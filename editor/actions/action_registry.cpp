#include "editor/actions/action_registry.h"

#include "editor/look/icons.h"

namespace warren {
namespace {

QString tooltipOf(const ActionSpec& spec, const QKeySequence& shortcut) {
    const QString keys = shortcut.toString(QKeySequence::NativeText).toHtmlEscaped();
    return QString("<b>%1</b>&nbsp;&nbsp;%2<br>%3")
        .arg(QString(spec.text).remove(u'…').toHtmlEscaped(), keys, spec.tooltip.toHtmlEscaped());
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

} // namespace warren
