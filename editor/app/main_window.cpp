#include "editor/app/main_window.h"

#include "editor/actions/menus.h"
#include "editor/app/dock_area.h"
#include "editor/app/features.h"
#include "editor/app/window_actions.h"
#include "editor/files/file_actions.h"
#include "editor/import/import_feature.h"
#include "editor/look/icons.h"
#include "editor/start/start_page.h"

#include <QCloseEvent>
#include <QFile>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace warren {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto panelsKey = "window/panels";
constexpr auto lastFileKey = "window/lastFile";

QString droppedProject(const QDropEvent& event) {
    const QString path = event.mimeData()->urls().value(0).toLocalFile();
    return path.endsWith(".warren") ? path : QString();
}

} // namespace

MainWindow::MainWindow() : screens_(new QStackedWidget) {
    applyChosenTheme();
    setWindowIcon(icon("warren"));
    setAcceptDrops(true);
    workbench_.dialogs() = windowDialogs(this);
    installFeatures(workbench_);
    startPage_ = new StartPage(workbench_);
    dockArea_ = new DockArea(workbench_);
    screens_->addWidget(startPage_);
    screens_->addWidget(dockArea_);
    setCentralWidget(screens_);

    addWindowActions(workbench_, *this);
    fillMenuBar(*menuBar(), workbench_.actions());
    addFileSubmenus(*menuBar()->findChild<QMenu*>("menu.File"), workbench_);
    workbench_.actions().refresh();

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        constexpr QSize roomy{1500, 920};
        const QSize fitting = roomy.boundedTo(screen()->availableSize() * 0.92);
        resize(fitting);
        setWindowState(fitting == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    dockArea_->setArrangement(settings.value(panelsKey).toByteArray());

    Document& document = workbench_.document();
    connect(&document, &Document::committedChanged, screens_, [this] { showDocumentState(); });
    connect(&document.history(), &QUndoStack::cleanChanged, screens_, [this] { showDocumentState(); });
    connect(&files(), &FileKeeper::pathChanged, screens_, [this] { showDocumentState(); });
    showDocumentState();
}

MainWindow::~MainWindow() {
    // Widgets refer to the workbench and actions to widgets, so nothing may call back while they go.
    hide();
    workbench_.actions().setCurrentPage({});
    delete takeCentralWidget();
}

void MainWindow::resume(const QString& path) {
    const QString last = QSettings().value(lastFileKey).toString();
    if (!path.isEmpty() || QFile::exists(last)) {
        files().open(path.isEmpty() ? last : path);
    }
}

void MainWindow::showDocumentState() {
    const Document& document = workbench_.document();
    // Qt takes [*] for the place of the unsaved mark, unless it is doubled.
    setWindowTitle(document.isOpen() ? files().displayName().replace("[*]", "[*][*]") + "[*] – Warren" : "Warren[*]");
    setWindowModified(document.isModified());
    if (QWidget* wanted = document.isOpen() ? dockArea_ : startPage_; wanted != screens_->currentWidget()) {
        screens_->setCurrentWidget(wanted);
        wanted->setFocus();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files().release());
    if (event->isAccepted()) {
        QSettings settings;
        settings.setValue(geometryKey, saveGeometry());
        settings.setValue(panelsKey, dockArea_->arrangement());
        settings.setValue(lastFileKey, files().path());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedProject(*event).isEmpty() || !droppedMaps(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QStringList maps = droppedMaps(*event->mimeData()); !maps.isEmpty()) {
        offerImport(workbench_, maps);
        return;
    }
    // Later, so that a question about unsaved work does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = droppedProject(*event)] { files().open(path); });
}

} // namespace warren
