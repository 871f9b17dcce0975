#pragma once

#include "support.h"

#include "preview/preview.h"
#include "studio/export_actions.h"
#include "studio/file_actions.h"
#include "studio/main_window.h"
#include "widgets/number_field.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace fauna::test {

/// The real window, shown and paused, with ways to work it as a person would.
class Studio : public MainWindow {
public:
    Studio() {
        applyTheme(Theme::Dark);
        playback().setPlaying(false);
        show();
        activateWindow();
        if (!QTest::qWaitForWindowActive(this))
            qFatal("the window did not open");
    }

    /// The first visible widget of that type, with that name if one is given.
    template <class T> T& visible(const QString& name = {}) {
        QApplication::processEvents();
        for (T* widget : findChildren<T*>(name))
            if (widget->isVisible())
                return *widget;
        qFatal("no visible %s named '%s'", T::staticMetaObject.className(), qPrintable(name));
    }

    NumberField& field(const QString& path) { return *visible<QWidget>(path).findChild<NumberField*>(); }
    QImage previewed() { return visible<Preview>().findChild<PixelView*>()->picture(); }
    void trigger(const QString& action) { findChild<QAction*>(action)->trigger(); }

    static void type(QLineEdit& field, const QString& text) {
        QTest::mouseClick(&field, Qt::LeftButton);
        field.selectAll();
        QTest::keyClicks(&field, text);
    }

    /// Moves the pointer with the left button held.
    static void dragTo(QWidget& widget, QPointF to) {
        QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &move);
    }

    static void drag(QWidget& widget, QPointF from, QPointF to) {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
        const QPointF rounding = from.toPoint() - from;
        dragTo(widget, (from + to) / 2 + rounding);
        dragTo(widget, to + rounding);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
    }

    void click(const QString& button) { visible<QAbstractButton>(button).click(); }

    void choose(const QString& box, const QString& text) {
        auto& choices = visible<QComboBox>(box);
        if (choices.findText(text) < 0)
            qFatal("'%s' does not offer '%s'", qPrintable(box), qPrintable(text));
        choices.setCurrentText(text);
        Q_EMIT choices.activated(choices.currentIndex());
    }

    /// Picks from a button's menu, and then from the submenu that this opens, if `inner` is given.
    void pick(const QString& button, const QString& text, const QString& inner = {}) {
        const auto entryOf = [&](QMenu& menu, const QString& wanted) {
            Q_EMIT menu.aboutToShow();
            for (QAction* action : menu.actions())
                if (action->text() == wanted)
                    return action;
            qFatal("'%s' does not offer '%s'", qPrintable(button), qPrintable(wanted));
        };
        QAction* entry = entryOf(*visible<QPushButton>(button).menu(), text);
        (inner.isEmpty() ? entry : entryOf(*entry->menu(), inner))->trigger();
    }

    /// Answers the dialog that the next action opens.
    template <class Dialog, class Answer> void answer(const Answer& respond) {
        auto* watch = new QTimer(this);
        connect(watch, &QTimer::timeout, this, [respond, watch, deadline = QDeadlineTimer(30000)] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                watch->stop();
                respond(*dialog);
            } else if (deadline.hasExpired()) {
                qFatal("no %s opened", Dialog::staticMetaObject.className());
            }
        });
        watch->start();
    }

    void newSpecies(const QString& name, const QString& kit = {}) {
        answer<QDialog>([name, kit](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText(name);
            auto* kits = dialog.findChild<QListWidget*>();
            for (QListWidgetItem* item : kits->findItems(kit, Qt::MatchExactly))
                kits->setCurrentItem(item);
            dialog.accept();
        });
        trigger("new-species");
    }

    void answerWithText(const QString& text) {
        answer<QInputDialog>([text](QInputDialog& dialog) {
            dialog.setTextValue(text);
            dialog.accept();
        });
    }
};

} // namespace fauna::test
