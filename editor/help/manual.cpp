#include "editor/help/manual.h"

#include "editor/host/files.h"
#include "editor/look/icons.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace warren {
namespace {

constexpr auto manualFolder = ":/manual/";
constexpr int pageUrlRole = Qt::UserRole;
constexpr int pageTextRole = Qt::UserRole + 1;

QString manualText(const QString& path) {
    return QString::fromUtf8(readFile(manualFolder + path).value_or(QByteArray()));
}

QUrl manualUrl(const QString& path) {
    return {"qrc" + QString(manualFolder) + path};
}

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Warren Manual"));
    pages_->setObjectName("manual.pages");
    pages_->setSpacing(2);
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setObjectName("manual.page");
    listPages();

    auto* words = new QLineEdit;
    words->setObjectName("manual.search");
    words->setPlaceholderText(tr("Search"));
    words->setClearButtonEnabled(true);
    connect(words, &QLineEdit::textChanged, this, &Manual::search);
    connect(words, &QLineEdit::returnPressed, this, [this] {
        if (!view_->find(searched_)) {
            view_->moveCursor(QTextCursor::Start);
            view_->find(searched_);
        }
    });
    auto* back = new QToolButton;
    back->setIcon(icon("chevron-left"));
    back->setToolTip(tr("Back (Alt+Left)"));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    connect(back, &QToolButton::clicked, view_, &QTextBrowser::backward);
    connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
        if (page != nullptr) {
            view_->setSource(page->data(pageUrlRole).toUrl());
            view_->find(searched_);
        }
    });
    connect(view_, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        const QSignalBlocker quiet(pages_);
        for (int row = 0; row < pages_->count(); ++row) {
            if (pages_->item(row)->data(pageUrlRole).toUrl().fileName() == url.fileName()) {
                pages_->setCurrentRow(row);
            }
        }
    });

    auto* side = new QWidget;
    side->setFixedWidth(250);
    auto* column = new QGridLayout(side);
    column->addWidget(back, 0, 0);
    column->addWidget(words, 0, 1);
    column->addWidget(noMatch_, 1, 1);
    column->addWidget(pages_, 2, 0, 1, 2);
    noMatch_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(side);
    layout->addWidget(view_);
    words->setFocus();
}

/// In the order of the README's table.
void Manual::listPages() {
    static const QRegularExpression link(R"(\]\((docs/[\w-]+\.md)\))");
    static const QRegularExpression markup(R"([*`\[]|\]\([^)]*\))");
    const QString readme = manualText("README.md");
    for (const QRegularExpressionMatch& match : link.globalMatch(readme.mid(readme.indexOf("## Manual")))) {
        const QString text = manualText(match.captured(1));
        auto* page = new QListWidgetItem(text.section('\n', 0, 0).mid(2).section(':', 0, 0).remove('`'), pages_);
        page->setData(pageUrlRole, manualUrl(match.captured(1)));
        page->setData(pageTextRole, text.simplified().remove(markup));
    }
}

void Manual::showPage(const QString& name) {
    view_->setSource(manualUrl("docs/" + name + ".md"));
}

void Manual::search(const QString& words) {
    searched_ = words.simplified();
    QListWidgetItem* first = nullptr;
    for (int row = pages_->count(); row-- > 0;) {
        QListWidgetItem* page = pages_->item(row);
        page->setHidden(!page->data(pageTextRole).toString().contains(searched_, Qt::CaseInsensitive));
        first = page->isHidden() ? first : page;
    }
    noMatch_->setVisible(first == nullptr);
    if (first != nullptr && (pages_->currentItem() == nullptr || pages_->currentItem()->isHidden())) {
        pages_->setCurrentItem(first);
    } else if (!searched_.isEmpty()) {
        view_->moveCursor(QTextCursor::Start);
        view_->find(searched_);
    }
}

} // namespace warren
