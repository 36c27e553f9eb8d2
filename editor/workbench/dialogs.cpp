#include "editor/workbench/dialogs.h"

#include "editor/forms/qt_text.h"
#include "editor/look/icons.h"
#include "editor/look/theme.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace warren {
namespace {

QString askInBox(QWidget* parent, const Question& question) {
    QMessageBox box(parent);
    box.setWindowTitle("Warren");
    box.setIconPixmap(icon("info", theme().accent).pixmap({36, 36}, box.devicePixelRatio()));
    box.setTextFormat(Qt::RichText);
    box.setText("<p><b>" + question.heading.toHtmlEscaped() + "</b></p>" +
                question.detail.toHtmlEscaped().replace('\n', "<br>"));
    QList<QAbstractButton*> buttons;
    for (const QString& answer : question.answers) {
        const auto role = buttons.isEmpty()                   ? QMessageBox::AcceptRole
                          : answer == question.answers.back() ? QMessageBox::RejectRole
                                                              : QMessageBox::DestructiveRole;
        buttons << box.addButton(plainMenuText(answer), role);
    }
    box.setDefaultButton(static_cast<QPushButton*>(question.isRisky ? buttons.back() : buttons.front()));
    box.setEscapeButton(buttons.back());
    box.exec();
    return question.answers.value(buttons.indexOf(box.clickedButton()), question.answers.back());
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog adds the ending itself, so that it asks about the file that will really be replaced.
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

Dialogs windowDialogs(QWidget* parent) {
    return {std::bind_front(askInBox, parent),
            [parent](const QString& title, const QString& folder, const QString& filter) {
                return QFileDialog::getOpenFileName(parent, title, folder, filter);
            },
            std::bind_front(chooseFileToSave, parent),
            [parent](const QColor& current) { return QColorDialog::getColor(current, parent); },
            [parent](const QString& title, const QString& folder, const QString& filter) {
                return QFileDialog::getOpenFileNames(parent, title, folder, filter);
            }};
}

} // namespace warren
