#include "editor/start/start_page.h"

#include "editor/files/file_actions.h"
#include "editor/files/recent_files.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/host/samples.h"
#include "editor/look/icons.h"
#include "editor/start/project_card.h"

#include <QDir>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace warren {
namespace {

constexpr int widestContent = 1400;
/// With its share of the gaps and margins.
constexpr int narrowestCard = 210;

} // namespace

StartPage::StartPage(Workbench& workbench) : workbench_(workbench), grid_(new QGridLayout), recent_(new QListWidget) {
    setObjectName("startPage");
    grid_->setSpacing(14);
    recent_->setObjectName("start.recent");
    recent_->setAccessibleName("Recent projects");
    recent_->setIconSize({18, 18});
    recent_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    recent_->setMinimumHeight(5 * fontMetrics().height());
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto openRow = [this](const QListWidgetItem* row) {
        if (const QString path = row->data(Qt::UserRole).toString(); !path.isEmpty() && isVisible()) {
            workbench_.service<FileKeeper>()->open(path);
        }
    };
    connect(recent_, &QListWidget::itemClicked, this, openRow);
    connect(recent_, &QListWidget::itemActivated, this, openRow);

    auto* content = new QWidget;
    content->setMaximumWidth(widestContent);
    auto* column = new QVBoxLayout(content);
    column->addLayout(makeHeader());
    column->addSpacing(14);
    column->addWidget(plainLabel("Start something, or explore a sample", "heading"));
    column->addLayout(grid_);
    column->addSpacing(8);
    column->addWidget(plainLabel("Recent projects", "heading"));
    column->addWidget(recent_, 1);
    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins(28, 24, 28, 8);
    centred->addWidget(content);
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    page->setAutoFillBackground(false);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(scroll);
}

QLayout* StartPage::makeHeader() {
    auto* logo = new QLabel;
    logo->setPixmap(icon("warren").pixmap({64, 64}, devicePixelRatio()));
    QLabel* name = plainLabel("Warren");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    large.setWeight(QFont::DemiBold);
    name->setFont(large);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(plainLabel("Draw the rooms and how they connect. Warren builds the floors.", "muted"));
    auto* open = new QPushButton(icon("file-open"), "Open a Project…");
    open->setObjectName("start.open");
    connect(open, &QPushButton::clicked, workbench_.actions().find("file.open"), &QAction::trigger);
    auto* maps = new QPushButton(icon("import"), "Import Tiled or LDtk Rooms…");
    maps->setObjectName("start.import");
    connect(maps, &QPushButton::clicked, workbench_.actions().find("file.import"), &QAction::trigger);

    auto* header = new QHBoxLayout;
    header->setSpacing(14);
    header->addWidget(logo);
    header->addLayout(words, 1);
    header->addWidget(maps);
    header->addWidget(open);
    return header;
}

void StartPage::addCards() {
    const auto add = [this](const QString& id, const QString& title, const QString& about, const Project& project) {
        auto* card = new ProjectCard(title, about, project);
        card->setObjectName("start." + id);
        connect(card, &QAbstractButton::clicked, this,
                [this, project] { workbench_.service<FileKeeper>()->openUnsaved(project); });
        cards_ << card;
    };
    add("new", "New project", "Four rooms and a corridor that already generate. Redraw them and add your own.",
        newProject());
    for (const Sample& sample : bundledSamples()) {
        add(QFileInfo(sample.path).baseName(), qtText(sample.project.name), qtText(sample.project.about),
            sample.project);
    }
    arrangeCards();
    setFocusProxy(cards_.front());
}

void StartPage::arrangeCards() {
    const int columns = std::max(1, std::min(width(), widestContent) / narrowestCard);
    for (int index = 0; QWidget* card : cards_) {
        grid_->removeWidget(card);
        grid_->addWidget(card, index / columns, index % columns);
        ++index;
    }
}

void StartPage::resizeEvent(QResizeEvent* /*event*/) {
    arrangeCards();
}

void StartPage::listRecentFiles() {
    recent_->clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        const QString text = file.fileName() + "   ·   " + QDir::toNativeSeparators(file.path());
        (new QListWidgetItem(icon("file"), text, recent_))->setData(Qt::UserRole, path);
    }
    if (recent_->count() == 0) {
        (new QListWidgetItem("Projects that you open or save will be listed here.", recent_))
            ->setFlags(Qt::NoItemFlags);
    }
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    if (cards_.isEmpty()) {
        addCards();
    }
    listRecentFiles();
}

} // namespace warren
