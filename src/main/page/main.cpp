// The page's module: joins the app to the view, and lists all that the shell can call.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "core/protocol/codec.hpp"
#include "main/page/browser_files.hpp"
#include "page/app/app.hpp"
#include "page/app/state.hpp"
#include "page/profile/export.hpp"
#include "page/view/view.hpp"

namespace four::page {
namespace {

namespace event = app::event;
using emscripten::val;
using Text = const std::string&;

struct Page {
  /// `now`, `today` and `format` are JavaScript functions. The last puts a message into words.
  Page(double seed, const val& now, const val& today, val format)
      : app(static_cast<std::uint64_t>(seed),
            {[now] { return static_cast<profile::Time>(now().as<double>()); },
             [today] { return today().as<int>(); }, emscripten_get_now}),
        formatter(std::move(format)) {}

  /// Starts drawing on `#canvas`, in place of any earlier view. Returns why not, or nothing.
  std::string openView(Text font, bool accelerated) {
    view.reset();
    auto created = view::View::create({font.begin(), font.end()}, accelerated);
    if (!created) {
      return words(created.error().message);
    }
    view = std::move(*created);
    return "";
  }

  /// Hands the scene to the view, and the rest to the shell.
  std::string present() {
    const app::Effects effects = app.takeEffects();
    const double now = emscripten_get_now();
    auto scene = inWords(app.screen().scene, [this](const Message& text) { return words(text); });
    if (app.screen().banner) {
      scene.headline.clear();
    }
    view->show(scene, now);
    if (effects.refusedColumn) {
      view->refuse(*effects.refusedColumn, now);
    }
    return border::toJson(stateOf(app, effects));
  }

  [[nodiscard]] std::string words(const Message& message) const {
    return message.empty() ? "" : formatter(border::toJson(message)).as<std::string>();
  }

  bool send(const event::Event& each) { return app.handle(each); }

  app::App app;
  val formatter;
  std::unique_ptr<view::View> view;
};

/// A lambda as a method of `Page`.
template <typename Lambda>
auto method(Lambda lambda) {
  return emscripten::optional_override(lambda);
}

void bindValues() {
  emscripten::value_object<view::Box>("Box")
      .field("x", &view::Box::x)
      .field("y", &view::Box::y)
      .field("width", &view::Box::width)
      .field("height", &view::Box::height);
  emscripten::value_object<view::Viewport>("Viewport")
      .field("width", &view::Viewport::width)
      .field("height", &view::Viewport::height)
      .field("pixelRatio", &view::Viewport::pixelRatio)
      .field("board", &view::Viewport::board)
      .field("strip", &view::Viewport::strip)
      .field("numbers", &view::Viewport::numbers)
      .field("headline", &view::Viewport::headline);
  emscripten::value_object<view::Palette>("Palette")
      .field("page", &view::Palette::page)
      .field("card", &view::Palette::card)
      .field("text", &view::Palette::text)
      .field("quiet", &view::Palette::quiet)
      .field("forcedColours", &view::Palette::forcedColours);
  emscripten::value_object<view::View::Frame>("Frame")
      .field("moving", &view::View::Frame::moving)
      .field("falling", &view::View::Frame::falling)
      .field("landings", &view::View::Frame::landings);
}

void bindView(const emscripten::class_<Page>& page) {
  page.function("openView", &Page::openView)
      .function("present", &Page::present)
      .function("resize",
                method([](Page& p, const view::Viewport& boxes) { p.view->resize(boxes); }))
      .function("setLook", method([](Page& p, const view::Palette& palette, bool reducedMotion) {
                  p.view->setPalette(palette);
                  p.view->setReducedMotion(reducedMotion);
                  p.app.setReducedMotion(reducedMotion);
                }))
      // -1 is no column.
      .function("aim", method([](Page& p, int column) {
                  p.view->aim(column < 0 ? std::nullopt : std::optional(column));
                }))
      .function("draw", method([](Page& p) { return p.view->draw(emscripten_get_now()); }))
      .function("textureCount", method([](Page&) { return view::View::textureCount(); }))
      .function("memoryBytes", method([](Page&) { return emscripten_get_heap_size(); }));
}

/// One function for each of page/app/events.hpp. Lists, arguments and answers are JSON.
void bindEvents(const emscripten::class_<Page>& page) {
  page.function("start", method([](Page& p, Text slot) { p.send(event::Start{slot}); }))
      .function("drop", method([](Page& p, int column) { p.send(event::Drop{column}); }))
      .function("act", method([](Page& p, Text id) { p.send(event::Act{id}); }))
      .function("seek", method([](Page& p, int index) { p.send(event::Seek{index}); }))
      .function("back", method([](Page& p) { p.send(event::Back{}); }))
      .function("open", method([](Page& p, Text fragments) {
                  event::Open open;
                  border::read(json::parseJson(fragments).value_or(Json()), open.fragments);
                  p.send(open);
                }))
      .function("call", method([](Page& p, Text name, Text text) {
                  const Json arguments = json::parseJson(text).value_or(Json());
                  border::Call call(name, arguments);
                  p.send(event::Call{call});
                  return call.answer();
                }))
      .function("offer", method([](Page& p, Text file) { p.send(event::Offer{file}); }))
      .function("tick", method([](Page& p) { p.send(event::Tick{}); }))
      .function("wake", method([](Page& p) { p.send(event::Wake{}); }))
      .function("answer", method([](Page& p, int id, Text text) {
                  const auto reply = protocol::decodeReply(text);
                  return reply && p.send(event::Answer{id, *reply});
                }))
      .function("workerFailed", method([](Page& p) { p.send(event::WorkerFailed{}); }))
      .function("retryWorker", method([](Page& p) { p.send(event::RetryWorker{}); }))
      .function("loaded", method([](Page& p, Text name, bool arrived) {
                  if (screen::Download download{}; border::read(Json(name), download)) {
                    p.send(event::Loaded{download, arrived});
                  }
                }))
      .function("replay", method([](Page& p, Text text) { return p.send(event::Replay{text}); }))
      .function("exchange", method([](Page& p, const val& folder) {
                  BrowserFiles files(folder);
                  return p.send(event::Exchange{files});
                }))
      .function("saved", method([](Page& p) { p.send(event::Saved{}); }))
      .function("idle", method([](Page& p) { return p.send(event::Idle{}); }));
}

void bindData(const emscripten::class_<Page>& page) {
  page.function("hasUnsaved", method([](Page& p) { return p.app.hasUnsaved(); }))
      .function("landsAfterMs", method([](Page& p) { return p.app.landsAfterMs(); }))
      .function("takeJournal", method([](Page& p) { return p.app.takeJournal().value_or(""); }))
      .function("exportAll", method([](Page& p) { return exportAll(p.app.profile()); }))
      .function("checkImportSize", method([](Page& p, double bytes) {
                  return p.words(profile::checkImportSize(bytes).value_or(Failure{}).message);
                }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  bindValues();
  const emscripten::class_<Page> page("Page");
  page.constructor<double, val, val, val>();
  bindView(page);
  bindEvents(page);
  bindData(page);
}

}  // namespace four::page
