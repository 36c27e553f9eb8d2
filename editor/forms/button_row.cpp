#include "editor/forms/button_row.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace warren {

QToolButton* labelledButton(QAction* action) {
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

ButtonRow::ButtonRow() : row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(4, 0, 4, 0);
    row_->setSpacing(4);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void ButtonRow::addButton(QAction* action) {
    QToolButton* button = buttons_.emplace_back(labelledButton(action));
    // A page that was never shown has had no resize, and still counts towards the least width.
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    addControl(button);
}

void ButtonRow::addControl(QWidget* control) {
    row_->addWidget(control);
}

void ButtonRow::addStretch() {
    row_->addStretch(1);
}

void ButtonRow::resizeEvent(QResizeEvent* /*event*/) {
    for (QToolButton* button : buttons_) {
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    setMinimumWidth(row_->minimumSize().width());
    for (QToolButton* button : buttons_) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        if (row_->minimumSize().width() > width()) {
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            break;
        }
    }
}

QWidget* makeButtonRow(const ActionRegistry& actions, std::initializer_list<const char*> ids) {
    auto* row = new ButtonRow;
    for (const char* id : ids) {
        row->addButton(actions.find(id));
    }
    row->addStretch();
    return row;
}

} // namespace warren
