// Pauses and plays, by a button or the space bar.
import { find } from './elements.mjs';
import { isForWorld } from './gestures.mjs';
import { drawIcon } from './icons.mjs';

const button = find('#play', HTMLButtonElement);

/** @param {{ isPaused: boolean }} playback */
export function offerPause(playback) {
  const show = () => {
    button.replaceChildren(drawIcon(playback.isPaused ? 'play' : 'pause'));
    button.title = playback.isPaused ? 'Play' : 'Pause';
    button.setAttribute('aria-label', button.title);
    button.classList.toggle('paused', playback.isPaused);
  };
  button.addEventListener('click', () => {
    playback.isPaused = !playback.isPaused;
    show();
  });
  document.addEventListener('keydown', (event) => {
    // On a button, the space bar presses that button.
    if (event.key === ' ' && isForWorld(event) && !(event.target instanceof HTMLButtonElement)) button.click();
  });
  show();
}
