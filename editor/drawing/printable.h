#pragma once

#include <QString>

#include <string>

namespace warren {

/// A designer's text with line breaks and control characters, which XML cannot hold, turned to spaces.
inline QString printable(const std::string& text) {
    QString shown = QString::fromStdString(text);
    for (QChar& letter : shown) {
        if (letter.category() == QChar::Other_Control || letter.isNonCharacter() || letter.isSpace()) {
            letter = ' ';
        }
    }
    return shown;
}

/// The same, with a capital letter.
inline QString capitalised(const std::string& text) {
    const QString words = printable(text);
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace warren
