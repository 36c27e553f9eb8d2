#include "editor/look/theme.h"

#include "editor/drawing/map_palette.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QWidget>

namespace warren {
namespace {

constexpr Theme darkTheme{.isDark = true,
                          .window = {0x1c, 0x1f, 0x26},
                          .panel = {0x23, 0x27, 0x30},
                          .field = {0x18, 0x1b, 0x21},
                          .canvas = {0x14, 0x16, 0x1b},
                          .raised = {0x30, 0x35, 0x41},
                          .border = {0x39, 0x3f, 0x4c},
                          .grid = {0xff, 0xff, 0xff, 0x12},
                          .text = {0xe2, 0xe5, 0xec},
                          .mutedText = {0x96, 0x9e, 0xae},
                          .accent = {0x5c, 0xa9, 0xff},
                          .onAccent = {0x0c, 0x14, 0x20},
                          .error = {0xff, 0x6b, 0x6b},
                          .warning = {0xf0, 0xb4, 0x4c},
                          .success = {0x56, 0xc9, 0x7c}};

constexpr Theme lightTheme{.isDark = false,
                           .window = {0xe9, 0xeb, 0xef},
                           .panel = {0xf7, 0xf8, 0xfa},
                           .field = {0xff, 0xff, 0xff},
                           .canvas = {0xf1, 0xef, 0xea},
                           .raised = {0xdf, 0xe3, 0xea},
                           .border = {0xc6, 0xcb, 0xd5},
                           .grid = {0x00, 0x00, 0x00, 0x16},
                           .text = {0x1f, 0x24, 0x2e},
                           .mutedText = {0x5d, 0x66, 0x77},
                           .accent = {0x14, 0x66, 0xd2},
                           .onAccent = {0xff, 0xff, 0xff},
                           .error = {0xcc, 0x2f, 0x35},
                           .warning = {0xa8, 0x66, 0x00},
                           .success = {0x1b, 0x84, 0x43}};

/// Null until a theme is applied.
const Theme* appliedTheme = nullptr;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.mutedText);
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/style/editor.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QColor selected = colours.accent;
    selected.setAlpha(0x3c);
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colours.window},   {"@panel", colours.panel},   {"@field", colours.field},
        {"@raised", colours.raised},   {"@border", colours.border}, {"@text", colours.text},
        {"@muted", colours.mutedText}, {"@accent", colours.accent}, {"@onAccent", colours.onAccent},
        {"@selected", selected},       {"@error", colours.error}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name(QColor::HexArgb));
    }
    return sheet;
}

} // namespace

const Theme& theme() {
    return appliedTheme != nullptr ? *appliedTheme : darkTheme;
}

const MapPalette& mapPalette() {
    return theme().isDark ? MapPalette::dark() : MapPalette::light();
}

void applyTheme(bool dark) {
    const Theme* wanted = dark ? &darkTheme : &lightTheme;
    if (appliedTheme == nullptr) {
        QApplication::setStyle("Fusion");
    }
    if (std::exchange(appliedTheme, wanted) != wanted) {
        // Replacing one sheet by another restyles each widget once for every ancestor.
        qApp->setStyleSheet({});
        QApplication::setPalette(paletteOf(*wanted));
        qApp->setStyleSheet(styleSheetOf(*wanted));
    }
}

} // namespace warren
