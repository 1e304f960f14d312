; Bit instructions: a sieve in video memory, and a CRC of it, bit by bit.
; expect: 9877
%define FRAMES 1200
%include "frame.inc"
frame:  xor ax, ax
        mov cx, 2048
        rep stosw
        mov bx, 2
.next:  bt [es:0], bx
        jc .known
        mov si, bx
.cross: add si, bx
        js .known
        bts [es:0], si
        jmp .cross
.known: inc bx
        jns .next
        mov dx, bp
        xor si, si
.byte:  xor dl, [es:si]
        mov cx, 8
.bit:   shr dx, 1
        jnc .even
        xor dx, 0A001h
.even:  loop .bit
        inc si
        cmp si, 64000
        jne .byte
        imul di, bp, 2
        mov [es:di + 5000], dx
        ret
