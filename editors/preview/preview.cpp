#include "preview/preview.h"

#include "analysis/spawn_gates.h"
#include "document/qt_strings.h"
#include "preview/world_tools.h"
#include "widgets/pixel_view.h"
#include "widgets/species_mime.h"
#include "widgets/specimen_views.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>

#include <QMimeData>
#include <QSlider>
#include <QTabBar>
#include <QToolButton>

namespace fauna {
namespace {

constexpr int stepsPerHour = 4;
constexpr int narrowest = frameWidth + 20;

/// In the list of lands, a map goes by its id after this. No biome's id has a slash.
constexpr std::string_view mapPrefix = "maps/";

WorldPreview::Land landNamed(const std::string& name) {
    return name.starts_with(mapPrefix) ? WorldPreview::Land{.map = name.substr(mapPrefix.size())}
                                       : WorldPreview::Land{name};
}

/// Each land's name for the list, by its key.
IdMap<std::string> landsOf(const Pack& pack) {
    IdMap<std::string> lands;
    for (const auto& [id, biome] : pack.biomes)
        lands[id] = displayName(id, *biome);
    if (pack.biomes.size() > 1)
        lands[joined(idsOf(pack.biomes), ",")] = Preview::tr("All, by climate").toStdString();
    for (const auto& [id, map] : pack.maps)
        lands[std::string(mapPrefix) + id] =
            Preview::tr("%1 (map)").arg(toQt(displayName(id, *map))).toStdString();
    return lands;
}

} // namespace

Preview::Preview(Workspace workspace)
    : LiveView(workspace), m_view(new PixelView),
      m_stale(plainLabel(tr("The pack has errors, so this shows its last good state. See Problems."))),
      m_caption(plainLabel()), m_modes(segmentedSwitch({tr("Animal"), tr("World"), tr("Map")})),
      m_biomes(new QComboBox), m_speed(new QComboBox), m_season(new QComboBox),
      m_play(iconButton("pause", tr("Play or pause"))), m_hour(new QSlider(Qt::Horizontal)),
      m_clock(plainLabel()), m_world(workspace), m_tools(new WorldTools(workspace, m_world)) {
    addActions(m_tools->actions());
    m_view->setAcceptDrops(true);
    setMinimumWidth(narrowest);
    m_view->setAccessibleName(tr("Preview"));
    m_view->setCursor(Qt::OpenHandCursor);
    m_view->setFocusPolicy(Qt::StrongFocus);
    m_view->installEventFilter(this);
    m_stale->setObjectName("stale");
    m_stale->setWordWrap(true);
    m_stale->setStyleSheet("background: #8c3b32; color: white; padding: 4px 8px;");
    m_caption->setObjectName("caption");
    m_caption->setWordWrap(true);
    m_caption->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_caption->setStyleSheet("background: rgba(33, 26, 44, 220); color: white; padding: 4px 8px;");
    auto* notices = new QVBoxLayout(m_view);
    notices->setContentsMargins(4, 4, 4, 4);
    notices->addWidget(m_stale);
    notices->addWidget(m_tools, 0, Qt::AlignRight);
    notices->addStretch();
    notices->addWidget(m_caption);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_view, 1);
    layout->addLayout(makeControls());
    connectControls();
}

QLayout* Preview::makeControls() {
    m_modes->setCurrentIndex(static_cast<int>(Mode::World));
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0})
        m_speed->addItem(tr("%1×").arg(speed), speed);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    for (const std::string_view season : seasonNames)
        m_season->addItem(toQt(asWords(season)));
    m_hour->setRange(0, 24 * stepsPerHour);
    m_hour->setPageStep(2 * stepsPerHour);
    m_clock->setMinimumWidth(fontMetrics().horizontalAdvance("00:00 night"));
    m_biomes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_biomes->setMinimumContentsLength(6);
    m_biomes->setMinimumWidth(fontMetrics().horizontalAdvance("Marsh"));
    m_biomes->setObjectName("preview-biome");

    const std::array<std::pair<QWidget*, QString>, 5> named{{{m_modes, tr("What to preview")},
                                                             {m_biomes, tr("Biome or map")},
                                                             {m_speed, tr("Speed")},
                                                             {m_hour, tr("Hour")},
                                                             {m_season, tr("Season")}}};
    for (const auto& [control, name] : named) {
        control->setAccessibleName(name);
        control->setToolTip(name);
        guardFromWheel(control);
    }
    auto *subject = new QHBoxLayout, *time = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{m_modes, m_biomes, m_play, m_speed})
        subject->addWidget(control, control == m_biomes ? 1 : 0);
    for (QWidget* control : std::initializer_list<QWidget*>{m_hour, m_clock, m_season})
        time->addWidget(control, control == m_hour ? 1 : 0);
    m_controls = new QBoxLayout(QBoxLayout::TopToBottom);
    m_controls->setContentsMargins(0, 0, 4, 2);
    m_controls->setSpacing(4);
    m_controls->addLayout(subject);
    m_controls->addLayout(time, 1);
    return m_controls;
}

void Preview::connectControls() {
    const auto setMoment = [this] {
        previewSettings().setMoment(
            {1.0 * m_hour->value() / stepsPerHour, static_cast<Season>(m_season->currentIndex())});
    };
    connect(m_hour, &QSlider::valueChanged, this, setMoment);
    connect(m_season, &QComboBox::activated, this, setMoment);
    connect(m_modes, &QTabBar::currentChanged, this, &Preview::catchUp);
    connect(&previewSettings(), &PreviewSettings::pictureOverrideChanged, this, &Preview::catchUp);
    connect(m_speed, &QComboBox::activated, this,
            [this] { playback().setSpeed(m_speed->currentData().toDouble()); });
    connect(m_biomes, &QComboBox::activated, this, [this] {
        m_biome = m_biomes->currentData().toString().toStdString();
        setMode(mode() == Mode::Animal ? Mode::World : mode());
        catchUp();
    });
    connect(m_tools, &WorldTools::changed, this, [this] { animate(0); });
    connect(&previewSettings(), &PreviewSettings::placingWanted, this,
            [this](const std::string& species) { place(species, {}); });
    connect(m_play, &QToolButton::clicked, this, [this] { playback().setPlaying(!playback().isPlaying()); });
    connect(&playback(), &PlaybackClock::playingChanged, this,
            [this] { m_play->setIcon(icon(playback().isPlaying() ? "pause" : "play")); });
}

Preview::Mode Preview::mode() const {
    return static_cast<Mode>(m_modes->currentIndex());
}

void Preview::setMode(Mode mode) {
    m_modes->setCurrentIndex(static_cast<int>(mode));
}

void Preview::setHugsPicture(bool hugs) {
    m_hugsPicture = hugs;
    fitPicture();
}

void Preview::fitPicture() {
    m_controls->setDirection(width() >= 2 * frameWidth ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int pictureHeight = ceilToInt(
        frameHeight * wholeZoom({frameWidth, 1}, size(), devicePixelRatioF()) / devicePixelRatioF());
    m_view->setMinimumHeight(
        std::clamp(pictureHeight, frameHeight, m_hugsPicture ? 2 * frameHeight : frameHeight));
    setMaximumHeight(m_hugsPicture ? std::max(pictureHeight, frameHeight) + m_controls->sizeHint().height() +
                                         layout()->spacing()
                                   : QWIDGETSIZE_MAX);
}

void Preview::refresh() {
    fitPicture();

    const Moment moment = previewSettings().moment();
    const QSignalBlocker quiet(m_hour);
    m_hour->setValue(roundToInt(moment.hour * stepsPerHour));
    m_season->setCurrentIndex(static_cast<int>(moment.season));
    m_clock->setText(toQt(clockTime(moment.hour)) + " " + toQt(nameOf(periodAt(moment.hour))));
    m_stale->setVisible(document().isStale());
    m_modes->setDisabled(previewSettings().pictureOverride().has_value());
    m_biomes->setEnabled(m_modes->isEnabled());

    listBiomes();
    if (m_biomes->count() == 0 && selection().entity().section == Section::Species)
        setMode(Mode::Animal);
    const WorldPreview::Land land = landNamed(m_biomes->currentData().toString().toStdString());
    m_world.follow(land);
    previewSettings().setLand(land.map.empty() ? EntityRef{Section::Biomes, land.biomes}
                                               : EntityRef{Section::Maps, land.map});
    std::optional<Showcase> showcase = showcaseFor(catalog(), selection().entity());
    const BiomePlan* biome = findPlan(catalog().biomes, m_biomes->currentData().toString().toStdString());
    const bool takesBiome = biome != nullptr && selection().entity().section != Section::Palettes;
    if (showcase)
        showcase->palette = inSeason(takesBiome ? biome->palette : showcase->palette, moment.season);
    m_player.setSpecimen(showcase, previewSettings().recipe());
    m_view->setHint(mode() != Mode::Animal ? tr("There is no biome to show. Add one with Pack › New biome.")
                                           : tr("Select a species, a kit or a gait to see it move."));
}

void Preview::listBiomes() {
    if (std::exchange(m_followed, selection().entity()) != selection().entity() &&
        (m_followed.section == Section::Biomes || m_followed.section == Section::Maps)) {
        m_biome = std::string(m_followed.section == Section::Maps ? mapPrefix : "") + m_followed.id;
        const QSignalBlocker quiet(m_modes);
        setMode(mode() == Mode::Animal ? Mode::World : mode());
    }
    if (IdMap<std::string> lands = landsOf(catalog().pack); lands != m_listed) {
        m_listed = std::move(lands);
        m_biomes->clear();
        for (const auto& [key, name] : m_listed)
            m_biomes->addItem(toQt(name), toQt(key));
    }
    const int chosen = m_biomes->findData(toQt(m_biome));
    const BiomePlan* usual = defaultBiome(catalog());
    m_biomes->setCurrentIndex(chosen >= 0 || usual == nullptr ? chosen : m_biomes->findData(toQt(usual->id)));
}

void Preview::animate(int ticks) {
    QImage picture;
    const bool showsWorld =
        mode() != Mode::Animal && scene() != nullptr && !previewSettings().pictureOverride();
    if (previewSettings().pictureOverride()) {
        picture = previewSettings().pictureOverride()->draw();
    } else if (showsWorld) {
        m_world.advance(ticks);
        picture = mode() == Mode::World ? m_world.frame() : m_world.map();
    } else if (mode() == Mode::Animal && m_player) {
        m_player.advance(ticks);
        const auto facing = static_cast<Facing>(roundToInt(m_turn) & 7);
        const bool isTall = m_player.reach(facing).height() > frameHeight / 2 - 8;
        picture = treadmill(m_player, facing, QSize(frameWidth, frameHeight) / (isTall ? 1 : 2),
                            {periodAt(previewSettings().moment().hour), previewSettings().vision()});
    }
    m_view->setPicture(std::move(picture));
    m_tools->setVisible(showsWorld);
    m_caption->setText(showsWorld ? m_world.caption() : QString());
    m_caption->setHidden(m_caption->text().isEmpty());
}

bool Preview::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr double keyStep = 12;
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove ||
        event->type() == QEvent::MouseButtonRelease) {
        followMouse(*static_cast<QMouseEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::DragEnter || event->type() == QEvent::Drop) {
        auto& drop = *static_cast<QDropEvent*>(event);
        const std::string ids = drop.mimeData()->data(speciesMimeType).toStdString();
        drop.setAccepted(!ids.empty());
        for (const std::string& id : event->type() == QEvent::Drop ? split(ids, '\n') : Names())
            place(id, pixelAt(drop.position()));
        return !ids.empty();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return false;
    const auto pressed = [key](int which) { return key == which ? 1 : 0; };
    drag(
        QPointF(pressed(Qt::Key_Left) - pressed(Qt::Key_Right), pressed(Qt::Key_Up) - pressed(Qt::Key_Down)) *
        keyStep);
    return true;
}

void Preview::followMouse(const QMouseEvent& event) {
    constexpr double slack = 4;
    const QPointF position = event.position(), moved = position - std::exchange(m_pointer, position);
    const bool isClick = (position - m_pressedAt).manhattanLength() < slack;
    if (event.type() == QEvent::MouseButtonPress) {
        m_pressedAt = position;
        if (mode() == Mode::World && scene() != nullptr && !previewSettings().pictureOverride())
            m_world.grab(pixelAt(position));
    } else if (event.type() == QEvent::MouseButtonRelease) {
        m_world.release();
        if (isClick)
            pick(position);
    } else if (!m_world.isHolding()) {
        drag(moved / m_view->pixelSize());
    } else if (!isClick && scene() != nullptr) {
        m_world.carryTo(pixelAt(position));
        animate(0);
    }
}

void Preview::place(const std::string& species, std::optional<Pixel> at) {
    setMode(Mode::World);
    if (scene() != nullptr)
        m_world.place(species, at);
    animate(0);
}

Pixel Preview::pixelAt(QPointF position) const {
    const QPointF fromMiddle = (position - QRectF(m_view->rect()).center()) / m_view->pixelSize();
    return {floorToInt(fromMiddle.x()) + frameWidth / 2, floorToInt(fromMiddle.y()) + frameHeight / 2};
}

void Preview::drag(QPointF pixels) {
    constexpr double pixelsPerFacing = 12;
    if (previewSettings().pictureOverride())
        previewSettings().pictureOverride()->pan({-pixels.x(), -pixels.y()});
    else if (mode() == Mode::Animal)
        m_turn -= pixels.x() / pixelsPerFacing;
    else if (scene() != nullptr)
        m_world.pan(Vec2{pixels.x(), pixels.y()} * (mode() == Mode::Map ? -mapScale : -1));
    animate(0);
}

void Preview::pick(QPointF position) {
    if (mode() == Mode::Animal || scene() == nullptr)
        return;
    const Pixel at = pixelAt(position);
    if (mode() == Mode::World)
        m_world.click(at);
    else
        m_world.pickOnMap(at);
    animate(0);
}

} // namespace fauna
