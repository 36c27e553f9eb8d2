#include "editor/help/markdown_view.h"

#include "editor/look/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace warren {
namespace {

constexpr int pageMargin = 20;

void restyleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(theme().border);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(4);
    format.setBottomMargin(12);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
}

void restyleBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 18);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(theme().raised);
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

} // namespace

QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\p{L}\p{N} _-])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

MarkdownView::MarkdownView() {
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        restyle();
        if (url.hasFragment()) {
            scrollToAnchor(url.fragment());
        }
    });
}

void MarkdownView::showText(const QString& markdown) {
    setMarkdown(markdown);
    restyle();
}

void MarkdownView::restyle() {
    QTextCursor whole(document());
    whole.beginEditBlock();
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            restyleTable(*table);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        restyleBlock(block);
    }
    whole.endEditBlock();
}

QVariant MarkdownView::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return resource;
    }
    const QImage picture = QImage::fromData(resource.toByteArray());
    const int width = std::min(picture.width(), std::max(viewport()->width() - 3 * pageMargin, pageMargin));
    QImage fitted = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    return fitted;
}

} // namespace warren
