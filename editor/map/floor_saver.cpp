#include "editor/map/floor_saver.h"

#include "editor/art/art_session.h"
#include "editor/forms/qt_text.h"
#include "editor/host/files.h"
#include "editor/overlay_controls/overlay_session.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QRegularExpression>
#include <QSettings>
#include <QtConcurrentRun>

namespace warren {
namespace {

constexpr auto floorFolderKey = "map/folder";

QString filterOf(LayoutFormat format) {
    const QString ending = qtText(keywordOf(format));
    return (format == LayoutFormat::Json ? QObject::tr("%1 layout (*.%2)") : QObject::tr("%1 picture (*.%2)"))
        .arg(ending.toUpper(), ending);
}

QString suggestedName(const Layout& layout) {
    QString name = qtText(layout.project().name).left(60).replace(QRegularExpression(R"([^\p{L}\p{N}]+)"), "_");
    return QString("%1-%2").arg(name.isEmpty() ? "floor" : name).arg(static_cast<qulonglong>(layout.seed));
}

} // namespace

FloorSaver::FloorSaver(Workbench& workbench, const GenerationController& controller, QWidget* anchor)
    : QObject(&workbench), workbench_(workbench), controller_(controller), anchor_(anchor) {
    pool_.setMaxThreadCount(1);
}

void FloorSaver::ask(const QString& title, const std::vector<LayoutFormat>& formats) {
    const Outcome outcome = controller_.shown()->outcome;
    const Layout& layout = outcome.layout;
    PictureOptions options{.floor = indexOf(layout.project().floors, workbench_.document().selection().floor)};
    options.overlays = workbench_.service<OverlaySession>()->view().shown;
    options.showsArt = workbench_.service<ArtSession>()->showsMapArt();
    QStringList filters;
    std::ranges::transform(formats, std::back_inserter(filters), filterOf);

    auto* dialog = new QFileDialog(anchor_->window(), title, QSettings().value(floorFolderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(qtText(keywordOf(formats.front())));
    dialog->selectFile(suggestedName(layout) + '.' + dialog->defaultSuffix());
    connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(qtText(keywordOf(formats.at(static_cast<std::size_t>(filters.indexOf(filter))))));
    });
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        QSettings().setValue(floorFolderKey, QFileInfo(path).path());
        if (const auto format = layoutFormatOf(path)) {
            save(outcome, options, *format, path);
        } else {
            workbench_.notify(tr("Nothing was saved: the name must end in .%1.").arg(dialog->defaultSuffix()));
        }
    });
    dialog->open();
}

void FloorSaver::save(const Outcome& outcome, const PictureOptions& options, LayoutFormat format, const QString& path) {
    auto* watcher = new QFutureWatcher<QString>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, path] {
        watcher->deleteLater();
        if (watcher->result().isEmpty()) {
            workbench_.notify(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
        } else {
            workbench_.dialogs().tell(tr("The file could not be saved."), watcher->result());
        }
    });
    watcher->setFuture(QtConcurrent::run(&pool_, [=] {
        try {
            const auto written = writeFile(path, encodeLayout(outcome, format, options));
            return written ? QString() : qtText(written.error().message());
        } catch (const std::exception& error) {
            return qtText(error.what());
        }
    }));
}

} // namespace warren
