#pragma once

#include "editor/help/markdown_view.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace warren {

/// The pages of docs/, which are built into the editor, beside a list of them that a search narrows.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Such as "tutorial".
    void showPage(const QString& name);

private:
    void listPages();
    void search(const QString& words);

    QListWidget* pages_ = new QListWidget;
    QLabel* noMatch_ = new QLabel(tr("No page has these words."));
    MarkdownView* view_ = new MarkdownView;
    QString searched_;
};

} // namespace warren
