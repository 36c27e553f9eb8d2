#include "editor/forms/button_row.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace warren {

QWidget* labelledButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QWidget* pushButton(QAction* action, const QString& id) {
    auto* button = new QPushButton(action->icon(), action->text());
    button->setObjectName(id);
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QWidget* makeButtonRow(const ActionRegistry& actions, std::initializer_list<const char*> ids) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(4);
    for (const char* id : ids) {
        row->addWidget(labelledButton(actions.find(id)));
    }
    row->addStretch(1);
    return bar;
}

} // namespace warren
