#include "editor/forms/widgets.h"

#include "editor/look/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <utility>

namespace warren {
namespace {

class PanelManners : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* box = static_cast<QWidget*>(watched);
        const bool passOn = (event->type() == QEvent::Wheel && !box->hasFocus()) ||
                            (event->type() == QEvent::ShortcutOverride && isForHistory(*box, *event));
        if (passOn) {
            event->ignore();
        }
        return passOn;
    }

private:
    static bool isForHistory(QWidget& box, const QEvent& event) {
        const auto& key = static_cast<const QKeyEvent&>(event);
        const auto* line = box.inherits("QLineEdit") ? static_cast<QLineEdit*>(&box) : box.findChild<QLineEdit*>();
        return (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) &&
               (line == nullptr || !line->isModified());
    }
};

/// Qt measures a row at the list's whole width, then cuts off what the padding and the scroll bar leave no room for.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int paddingAndScrollBar = 24;
        QStyleOptionViewItem narrower = option;
        narrower.rect.adjust(0, 0, -paddingAndScrollBar, 0);
        return QStyledItemDelegate::sizeHint(narrower, index);
    }
};

} // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    label->setIndent(0);
    return label;
}

QToolButton* iconButton(const QString& id, const QString& iconName, const QString& tooltip) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setToolTip(tooltip);
    button->setAccessibleName(tooltip);
    return button;
}

void settleInPanel(QWidget& box) {
    box.setFocusPolicy(Qt::StrongFocus);
    box.setMinimumWidth(48);
    box.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box.installEventFilter(new PanelManners(&box));
}

void wrapRows(QListView& list) {
    list.setItemDelegate(new WrappingDelegate(&list));
    list.setWordWrap(true);
    list.setTextElideMode(Qt::ElideNone);
    list.setResizeMode(QListView::Adjust);
    list.setVerticalScrollMode(QListView::ScrollPerPixel);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void setRowCount(QListWidget& list, std::size_t count) {
    while (std::cmp_greater(list.count(), count)) {
        delete list.takeItem(list.count() - 1);
    }
    while (std::cmp_less(list.count(), count)) {
        list.addItem(QString());
    }
}

void fitToRows(QListWidget& list, int mostRows) {
    list.setFixedHeight(std::min(list.count(), mostRows) * std::max(list.sizeHintForRow(0), 0) + 2 * list.frameWidth() +
                        2);
}

void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        if (focused->isVisible()) {
            focused->setFocus();
        }
    }
}

void whenTyped(QLineEdit* line, const std::function<void(const QString&)>& apply) {
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, apply] {
        if (line->isModified()) {
            line->setModified(false);
            apply(line->text());
        }
    });
}

} // namespace warren
