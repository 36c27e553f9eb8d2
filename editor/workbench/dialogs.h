#pragma once

#include <QColor>
#include <QStringList>

#include <functional>

class QWidget;

namespace warren {

struct Question {
    QString heading;
    QString detail;
    /// The first is the default, and Esc picks the last, which must lose nothing.
    QStringList answers;
    /// The first answer loses work, so the last is the default.
    bool isRisky = false;
};

/// Everything that stops to ask the designer. Tests put their own answers in.
struct Dialogs {
    /// Gives the answer's text.
    std::function<QString(const Question&)> ask;
    /// These give an empty path when cancelled. A filter is such as "Warren projects (*.warren)".
    std::function<QString(const QString& title, const QString& folder, const QString& filter)> fileToOpen;
    std::function<QString(const QString& title, const QString& suggestion, const QString& filter)> fileToSave;
    /// Not valid when cancelled.
    std::function<QColor(const QColor& current)> colour;
    /// Like `fileToOpen`, for any number.
    std::function<QStringList(const QString& title, const QString& folder, const QString& filter)> filesToOpen;

    void tell(const QString& heading, const QString& detail) const { ask({heading, detail, {"OK"}}); }
};

Dialogs windowDialogs(QWidget* parent);

} // namespace warren
