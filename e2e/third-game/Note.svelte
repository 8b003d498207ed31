<span>⛰</span>
