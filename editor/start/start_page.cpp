#include "editor/start/start_page.h"

#include "editor/files/file_actions.h"
#include "editor/files/recent_files.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/host/samples.h"
#include "editor/look/icons.h"
#include "editor/start/project_card.h"

#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace warren {

StartPage::StartPage(Workbench& workbench) : workbench_(workbench), cards_(new QHBoxLayout), recent_(new QListWidget) {
    setObjectName("startPage");
    auto* strip = new QWidget;
    strip->setLayout(cards_);
    cards_->setContentsMargins(0, 0, 0, 0);
    cards_->setSpacing(14);
    cards_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    auto* scroll = new QScrollArea;
    scroll->setWidget(strip);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setMaximumHeight(ProjectCard::cardSize.height() + 12);
    strip->setAutoFillBackground(false);

    recent_->setObjectName("start.recent");
    recent_->setAccessibleName("Recent projects");
    recent_->setIconSize({18, 18});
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
    content->setMaximumWidth(1000);
    auto* column = new QVBoxLayout(content);
    column->addLayout(makeHeader());
    column->addSpacing(14);
    column->addWidget(plainLabel("Start something, or explore a sample", "heading"));
    column->addWidget(scroll, 4);
    column->addWidget(plainLabel("Recent projects", "heading"));
    column->addWidget(recent_, 1);
    auto* centred = new QHBoxLayout(this);
    centred->setContentsMargins(20, 28, 20, 12);
    centred->addWidget(content);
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

    auto* header = new QHBoxLayout;
    header->setSpacing(14);
    header->addWidget(logo);
    header->addLayout(words, 1);
    header->addWidget(open);
    return header;
}

void StartPage::addCards() {
    const auto add = [this](const QString& id, const QString& title, const QString& about, const Project& project) {
        auto* card = new ProjectCard(title, about, project);
        card->setObjectName("start." + id);
        connect(card, &QAbstractButton::clicked, this,
                [this, project] { workbench_.service<FileKeeper>()->openUnsaved(project); });
        cards_->addWidget(card);
    };
    add("new", "New project", "Four rooms and a corridor that already generate. Redraw them and add your own.",
        newProject());
    for (const Sample& sample : bundledSamples()) {
        add(QFileInfo(sample.path).baseName(), qtText(sample.project.name), qtText(sample.project.about),
            sample.project);
    }
    setFocusProxy(cards_->itemAt(0)->widget());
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
    if (cards_->isEmpty()) {
        addCards();
    }
    listRecentFiles();
}

} // namespace warren
