#pragma once

#include "core/model/ids.h"

#include <QString>

namespace warren {

inline QString qtText(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

template <class Tag>
QString qtText(const Id<Tag>& id) {
    return qtText(id.text());
}

/// A designer's words as a tooltip, which Qt would otherwise read as rich text.
inline QString plainTooltip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// A designer's words in a menu or on a button, where & would mark a mnemonic.
inline QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace warren
