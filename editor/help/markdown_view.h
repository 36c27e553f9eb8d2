#pragma once

#include <QTextBrowser>

namespace warren {

/// Shows Markdown with readable tables, pictures that fit, and headings that links can name.
class MarkdownView : public QTextBrowser {
public:
    MarkdownView();

    /// For text that is not a file.
    void showText(const QString& markdown);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void restyle();
};

/// What a link calls a heading: "Files, and names" is `files-and-names`.
QString anchorOf(const QString& heading);

} // namespace warren
