#include "widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QFile>
#include <QIconEngine>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStackedWidget>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QTabBar>
#include <QToolButton>
#include <QToolTip>

namespace fauna {
namespace {

struct Shades {
    QColor window, base, raised, line, text, quiet, accent, onAccent;
};

QPalette paletteOf(const Shades& shades) {
    QPalette palette(shades.raised, shades.window);
    const auto set = [&](const QColor& colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set(shades.text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(shades.base, {QPalette::Base, QPalette::ToolTipBase});
    set(shades.window, {QPalette::AlternateBase});
    set(shades.line, {QPalette::Mid, QPalette::Light});
    set(shades.quiet, {QPalette::PlaceholderText});
    set(shades.accent, {QPalette::Highlight, QPalette::Link});
    set(shades.onAccent, {QPalette::HighlightedText});
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, shades.quiet);
    return palette;
}

/// Fusion, whose fields, grids and empty check boxes would not show on a dark ground, and whose stock icons
/// are not ours.
class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isField = element == PE_FrameLineEdit;
        if ((element != PE_IndicatorCheckBox && !isField) || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setPen(option->palette.color(isField ? QPalette::Mid : QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing);
        const double corner = isField ? 2 : 0;
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), corner, corner);
        painter->restore();
    }

    QIcon standardIcon(StandardPixmap stock, const QStyleOption* option,
                       const QWidget* widget) const override {
        return stock == SP_ToolBarHorizontalExtensionButton
                   ? icon("more")
                   : QProxyStyle::standardIcon(stock, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        if (hint == SH_Table_GridLineColor && option != nullptr)
            return static_cast<int>(option->palette.color(QPalette::Mid).rgba());
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QByteArray svg) : m_svg(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorRole enabledRole =
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text;
        const QColor colour =
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Mid : enabledRole);
        QSvgRenderer renderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        constexpr int largest = 20;
        const double size = largest * qApp->devicePixelRatio() / painter->device()->devicePixelRatioF();
        const double spare = std::max(std::min(rect.width(), rect.height()) - size, 0.0) / 2;
        renderer.render(painter, QRectF(rect).adjusted(spare, spare, -spare, -spare));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_svg); }

private:
    QByteArray m_svg;
};

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        // A list would take Alt+Up for Up, and change its value when the designer meant to reorder something.
        if (const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr)
            return key->keyCombination() == QKeyCombination(Qt::AltModifier, Qt::Key_Up);
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

void applyTheme(Theme theme) {
    const Shades dark{0x2a2833, 0x1f1d27, 0x383544, 0x4b4859, 0xece7dd, 0x9f9aab, 0xe39a4f, 0x211a2c};
    const Shades light{0xf1eee8, 0xfffdf9, 0xfaf8f3, 0xc9c3b8, 0x2a2433, 0x6f6a78, 0xc0661f, 0xffffff};
    QApplication::setStyle(new StudioStyle);
    QApplication::setPalette(paletteOf(theme == Theme::Dark ? dark : light));
    QToolTip::setPalette(QApplication::palette());
    // A style sheet reads the palette only when it is set, and stops it from reaching the widgets near it.
    for (QWidget* widget : QApplication::allWidgets()) {
        const QString sheet = widget->styleSheet();
        if (!sheet.isEmpty())
            widget->setStyleSheet({});
        widget->setPalette(QApplication::palette());
        if (!sheet.isEmpty())
            widget->setStyleSheet(sheet);
    }
}

QIcon icon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll())) : QIcon();
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QToolButton* iconButton(const QString& iconName, const QString& purpose) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    return button;
}

QTabBar* segmentedSwitch(const QStringList& choices) {
    auto* bar = new QTabBar;
    for (const QString& choice : choices)
        bar->addTab(choice);
    bar->setDrawBase(false);
    bar->setUsesScrollButtons(false);
    bar->setExpanding(false);
    bar->setStyleSheet(
        "QTabBar::tab { border: 1px solid palette(mid); color: palette(text); padding: 3px 8px; }"
        "QTabBar::tab:selected { background: palette(highlight); color: palette(highlighted-text); }");
    return bar;
}

QComboBox* choiceBox(const QString& purpose, int characters) {
    auto* box = new QComboBox;
    box->setAccessibleName(purpose);
    box->setToolTip(purpose);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    guardFromWheel(box);
    return box;
}

QPushButton* menuButton(const QString& text, const std::function<void(QMenu&)>& fill) {
    auto* button = new QPushButton(text);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    return button;
}

void fitHeightToCurrentPage(QStackedWidget& stack) {
    const auto fit = [&stack] {
        for (int index = 0; index < stack.count(); ++index) {
            QWidget* page = stack.widget(index);
            page->setSizePolicy(page->sizePolicy().horizontalPolicy(), index == stack.currentIndex()
                                                                           ? QSizePolicy::Expanding
                                                                           : QSizePolicy::Ignored);
        }
        stack.updateGeometry();
    };
    QObject::connect(&stack, &QStackedWidget::currentChanged, &stack, fit);
    fit();
}

QWidget* switchedPages(const QString& name, const QList<std::pair<QString, QWidget*>>& pages,
                       QWidget* beside) {
    auto* stack = new QStackedWidget;
    QTabBar* choice = segmentedSwitch({});
    choice->setObjectName(name);
    for (const auto& [title, page] : pages) {
        choice->addTab(title);
        stack->addWidget(page);
    }
    QObject::connect(choice, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    fitHeightToCurrentPage(*stack);
    auto* header = new QHBoxLayout;
    header->addWidget(choice);
    header->addStretch();
    if (beside != nullptr)
        header->addWidget(beside);
    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(stack, 1);
    return layout->parentWidget();
}

QLabel* warningLabel() {
    QLabel* label = plainLabel();
    label->setObjectName("warnings");
    label->setWordWrap(true);
    label->setStyleSheet("background: #efc463; color: #211a2c; border-radius: 3px; padding: 4px 8px;");
    label->hide();
    return label;
}

void showWarnings(QLabel& label, const QStringList& warnings) {
    constexpr int maxShown = 3;
    label.setText(warnings.mid(0, maxShown).join('\n'));
    label.setVisible(!warnings.isEmpty());
}

void guardFromWheel(QWidget* field) {
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelGuard(field));
}

} // namespace fauna
