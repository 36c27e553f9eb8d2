#include "editor/project/part_properties.h"

#include "core/edit/parts.h"
#include "core/edit/references.h"
#include "editor/forms/edited.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/theme.h"
#include "editor/project/part_commands.h"
#include "editor/project/project_form.h"
#include "editor/project/set_members.h"
#include "editor/project/socket_look.h"
#include "editor/project/socket_rule_editor.h"

#include <QLabel>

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

void addItemRows(Form& form, Document& document) {
    const Edited<Item> items = partsInHand(document, &Project::items);
    form.addCheck(items.plain({"item.consumed", QObject::tr("Used up by a key door"),
                               QObject::tr("Otherwise the party keeps it, and it opens any number of doors.")},
                              &Item::consumed));
    form.addCheck(items.plain(
        {"item.heavy", QObject::tr("Heavy"), QObject::tr("It can be dropped on a hold plate, and taken back.")},
        &Item::heavy));
}

} // namespace

Form* addNamedForm(Workbench& workbench, SubjectKind kind) {
    Document& document = workbench.document();
    auto* form = new Form(document);
    form->addHeading(titleOf(kind));
    form->addName(qtText(nounOf(kind)) + ".name", [&document, kind] { return lonePart(document, kind); }, renamePart);
    workbench.addLeadingProperties({kind, form});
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
    workbench.addProperties({std::nullopt, makeProjectForm(workbench.document())});
    Form& socketForm = *addNamedForm(workbench, SubjectKind::Socket);
    addSocketLook(socketForm, workbench);
    addSocketRules(socketForm, workbench);
    addItemRows(*addNamedForm(workbench, SubjectKind::Item), workbench.document());
    addUsers(workbench, SubjectKind::Item, "Nothing yet. In the graph, add it to a room as a fixture.");
    addSetMembers(*addNamedForm(workbench, SubjectKind::Set), workbench.document());
    addUsers(workbench, SubjectKind::Socket, "No door yet. Open a template and give this socket to its doors.");
    addUsers(workbench, SubjectKind::Set,
             "Nothing yet. In the graph, give this set to a room, or to a connection as its corridor.");
    addUsers(workbench, SubjectKind::Template, "No set, so it never appears. Select a set and tick this template.");
}

} // namespace warren
