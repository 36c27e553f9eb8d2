#include "core/io/project_file.h"
#include "editor/app/main_window.h"

#include <QApplication>
#include <QFile>

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    warren::MainWindow window;
    if (QFile file(QApplication::arguments().value(1)); file.open(QIODevice::ReadOnly)) {
        window.workbench().document().open(warren::readProject(file.readAll().toStdString(), "").value());
    }
    window.show();
    return QApplication::exec();
}
