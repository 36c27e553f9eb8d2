#include "editor/project/part_properties.h"

#include "core/edit/parts.h"
#include "core/edit/references.h"
#include "core/problems/wording.h"
#include "editor/drawing/map_palette.h"
#include "editor/drawing/socket_symbols.h"
#include "editor/drawing/viewport.h"
#include "editor/fixtures/fixture_forms.h"
#include "editor/forms/form.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/icons.h"
#include "editor/project/part_commands.h"
#include "editor/project/part_icons.h"
#include "editor/project/scene_rows.h"
#include "editor/project/set_members.h"
#include "editor/project/socket_rule_editor.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace warren {
namespace {

constexpr std::size_t mostUsersShown = 40;

/// The selected part, if it is the only one; or for templates, the one being drawn.
std::optional<Subject> lonePart(const Document& document, SubjectKind kind) {
    const Selection& selection = document.selection();
    if (selection.subjects.empty() && kind == SubjectKind::Template && !selection.templateId.empty()) {
        return Subject::of(selection.templateId);
    }
    const bool isLone = selection.subjects.size() == 1 && selection.subjects[0].kind == kind;
    return isLone ? std::optional(selection.subjects[0]) : std::nullopt;
}

QString linksTo(const std::vector<Subject>& users, const Project& project) {
    QString text;
    for (std::size_t index = 0; index < std::min(users.size(), mostUsersShown); ++index) {
        const Subject& user = users[index];
        if (index == 0 || user.kind != users[index - 1].kind || user.floor != users[index - 1].floor) {
            const bool namesFloor = !user.floor.empty() && project.floors.size() > 1;
            text += (index == 0 ? "" : "<br>") + titleOf(user.kind) +
                    (namesFloor ? "s on " + qtText(user.floor).toHtmlEscaped() + ": " : "s: ");
        } else {
            text += ", ";
        }
        text += QString("<a href='%1' style='text-decoration:none; color:%2'>%3</a>")
                    .arg(QString::number(index), theme().accent.name(), qtText(user.id).toHtmlEscaped());
    }
    if (users.size() > mostUsersShown) {
        text += QString(" and %1 more").arg(users.size() - mostUsersShown);
    }
    return text;
}

void addProjectForm(Workbench& workbench) {
    Document& document = workbench.document();
    const auto textProperty = [&](const QString& id, const QString& label, std::string Project::* member) {
        return Property<std::string>{id, label, "Shown on the start page; it does not change the floors.",
                                     [&document, member] { return std::vector{document.project().*member}; },
                                     [member](Project& project, const std::string& text) { project.*member = text; }};
    };
    auto* form = new Form(document);
    form->addHeading("Project");
    form->addText(textProperty("project.name", "Name", &Project::name));
    form->addParagraph(textProperty("project.about", "About", &Project::about));
    addTileMetresRow(*form, document);
    form->addNote([&document] {
        const Project& project = document.project();
        std::size_t rooms = 0;
        for (const auto& floor : project.floors) {
            rooms += floor->rooms.size();
        }
        return qtText(fmt::format("{} on {}, drawn from {}. Select a room, or a part in the Project panel, to edit it.",
                                  counted(rooms, "room"), counted(project.floors.size(), "floor"),
                                  counted(project.templates.size(), "template")));
    });
    addSceneRows(*form, document);
    workbench.addProperties({std::nullopt, form});
}

std::vector<const Socket*> selectedSockets(const Document& document) {
    std::vector<const Socket*> sockets;
    for (const SocketId& id : document.selection().ids<SocketId>()) {
        if (const Socket* socket = findById(document.project().sockets, id)) {
            sockets.push_back(socket);
        }
    }
    return sockets;
}

template <class T>
void changeSockets(Document& document, const QString& label, T Socket::* member, T value) {
    Project project = document.committed();
    for (const SocketId& id : document.selection().ids<SocketId>()) {
        project.sockets[indexOf(project.sockets, id).value()].*member = value;
    }
    document.apply(label, std::move(project));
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
        changeSockets(document, "Change Socket", member, value);
        form.refresh();
    });
    form.onRefresh([=, &document] {
        button->setChecked(
            std::ranges::all_of(selectedSockets(document), [&](const Socket* each) { return each->*member == value; }));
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
        const QColor chosen = workbench.dialogs().colour(toQColor(selectedSockets(document).at(0)->colour));
        if (chosen.isValid()) {
            const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
            changeSockets(document, "Change Socket", &Socket::colour,
                          Colour{byte(chosen.red()), byte(chosen.green()), byte(chosen.blue())});
        }
    });
}

void addSocketForm(Workbench& workbench) {
    Form* form = addNamedForm(workbench, SubjectKind::Socket);
    addSocketColours(*form, workbench);
    QHBoxLayout* row = addButtonRow(*form, "Symbol");
    for (std::size_t index = 0; index < keywords<SocketSymbol>.size(); ++index) {
        const auto symbol = static_cast<SocketSymbol>(index);
        const QString word = qtText(keywordOf(symbol));
        addSocketChoice(*form, *row, workbench.document(), &Socket::symbol, symbol, word[0].toUpper() + word.mid(1),
                        paintedIcon([symbol](QPainter& painter, const QRectF& area) {
                            paintSocketSymbol(painter, symbol, grown(area, -area.width() / 12), theme().text);
                        }));
    }
    addSocketRules(*form, workbench);
}

} // namespace

Form* addNamedForm(Workbench& workbench, SubjectKind kind) {
    Document& document = workbench.document();
    auto* form = new Form(document);
    form->addHeading(titleOf(kind));
    form->addName(qtText(nounOf(kind)) + ".name", [&document, kind] { return lonePart(document, kind); }, renamePart);
    workbench.addProperties({kind, form});
    return form;
}

void addUsers(Workbench& workbench, SubjectKind kind, const QString& whenUnused) {
    Document& document = workbench.document();
    auto* form = new Form(document);
    const auto isShown = [&document, kind] { return lonePart(document, kind).has_value(); };
    auto* links = plainLabel({}, "muted");
    links->setObjectName(qtText(nounOf(kind)) + ".users");
    links->setTextFormat(Qt::RichText);
    links->setWordWrap(true);
    links->setMinimumWidth(100);
    links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    const auto users = std::make_shared<std::vector<Subject>>();
    form->addHeading("Used by", isShown);
    form->addRow({}, links, isShown);
    const auto showUsers = [=, &document] {
        // No gesture changes who uses what, and the search covers the whole project.
        if (const auto part = lonePart(document, kind); part && !document.hasDraft()) {
            *users = usersOf(document.project(), *part);
            links->setText(users->empty() ? whenUnused : linksTo(*users, document.project()));
        }
    };
    form->onRefresh(showUsers);
    QObject::connect(links, &QLabel::linkActivated, &workbench,
                     [&workbench, users](const QString& index) { workbench.reveal({users->at(index.toUInt())}); });
    workbench.addProperties({kind, form});
}

void addPartProperties(Workbench& workbench) {
    addProjectForm(workbench);
    addSocketForm(workbench);
    addItemRows(*addNamedForm(workbench, SubjectKind::Item), workbench.document());
    addUsers(workbench, SubjectKind::Item, "Nothing yet. In the graph, add it to a room as a fixture.");
    addSetMembers(*addNamedForm(workbench, SubjectKind::Set), workbench.document());
    addUsers(workbench, SubjectKind::Socket, "No door yet. Open a template and give this socket to its doors.");
    addUsers(workbench, SubjectKind::Set,
             "Nothing yet. In the graph, give this set to a room, or to a connection as its corridor.");
    addUsers(workbench, SubjectKind::Template, "No set, so it never appears. Select a set and tick this template.");
}

} // namespace warren
