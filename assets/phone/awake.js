// Keeps the screen on between turns. Plain HTTP has no wake lock, but a phone stays awake for a video
// that has a picture and sound and doesn't loop. So a blank, silent one is wound back as it plays.
"use strict";

const awakeVideo = document.getElementById("awake");
let awakeWanted = false;

function keepAwake(wanted) {
  awakeWanted = wanted;
  if (!wanted) awakeVideo.pause();
}

// From memory, as Safari would otherwise ask the server for it in parts.
fetch("/phone/awake.mp4").then((response) => response.blob())
  .then((video) => { awakeVideo.src = URL.createObjectURL(video); }, () => {});
awakeVideo.ontimeupdate = () => { if (awakeVideo.currentTime > 2) awakeVideo.currentTime = 0; };
// A browser starts a video only for a tap.
document.addEventListener("click", () => { if (awakeWanted) awakeVideo.play().catch(() => {}); });
