#include "editor/project/socket_look.h"
#include "core/edit/parts.h"
#include "editor/drawing/map_palette.h"
#include "editor/drawing/socket_symbols.h"
#include "editor/drawing/viewport.h"
#include "editor/forms/edited.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/icons.h"
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace warren {
namespace {

template <class T>
void changeSockets(Document& document, T Socket::* member, T value) {
    Project project = document.committed();
    partsInHand(document, &Project::sockets).change(project, [&](Socket& socket) { socket.*member = value; });
    document.apply("Change Socket", std::move(project));
}

/// Adds a button that gives the selected sockets one value, and is checked while they all have it.
template <class T>
void addSocketChoice(Form& form, QLayout& row, Document& document, T Socket::* member, T value, const QString& name,
                     const QIcon& picture) {
    QToolButton* button = iconButton("socket." + name.toLower(), "socket", name);
    button->setIcon(picture);
    button->setIconSize({20, 20});
    button->setCheckable(true);
    row.addWidget(button);
    QObject::connect(button, &QToolButton::clicked, &form, [=, &document, &form] {
        changeSockets(document, member, value);
        form.refresh();
    });
    form.onRefresh([=, &document] {
        const std::vector<T> values = partsInHand(document, &Project::sockets).each(member);
        button->setChecked(std::ranges::count(values, value) == std::ssize(values));
    });
}

QHBoxLayout* addButtonRow(Form& form, const QString& label) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->setAlignment(Qt::AlignLeft);
    form.addRow({}, plainLabel(label, "muted"));
    form.addRow({}, holder);
    return row;
}

void addSocketColours(Form& form, Workbench& workbench) {
    constexpr std::array names{"Green", "Red", "Blue", "Amber", "Violet", "Teal", "Pink", "Bone"};
    Document& document = workbench.document();
    QHBoxLayout* row = addButtonRow(form, "Colour");
    for (std::size_t index = 0; index < socketColours.size(); ++index) {
        const Colour colour = socketColours[index];
        addSocketChoice(form, *row, document, &Socket::colour, colour, names.at(index),
                        paintedIcon([colour](QPainter& painter, const QRectF& area) {
                            paintSocketSymbol(painter, SocketSymbol::Circle, area, toQColor(colour));
                        }));
    }
    QToolButton* other = iconButton("socket.otherColour", "add", "Choose another colour");
    row->addWidget(other);
    QObject::connect(other, &QToolButton::clicked, &form, [&workbench, &document] {
        const Colour current = partsInHand(document, &Project::sockets).each(&Socket::colour).at(0);
        if (const QColor chosen = workbench.dialogs().colour(toQColor(current)); chosen.isValid()) {
            changeSockets(document, &Socket::colour, fromQColor(chosen));
        }
    });
}

} // namespace

void addSocketLook(Form& form, Workbench& workbench) {
    addSocketColours(form, workbench);
    QHBoxLayout* row = addButtonRow(form, "Symbol");
    for (std::size_t index = 0; index < keywords<SocketSymbol>.size(); ++index) {
        const auto symbol = static_cast<SocketSymbol>(index);
        const QString word = qtText(keywordOf(symbol));
        addSocketChoice(form, *row, workbench.document(), &Socket::symbol, symbol, word[0].toUpper() + word.mid(1),
                        paintedIcon([symbol](QPainter& painter, const QRectF& area) {
                            paintSocketSymbol(painter, symbol, grown(area, -area.width() / 12), theme().text);
                        }));
    }
}

} // namespace warren
